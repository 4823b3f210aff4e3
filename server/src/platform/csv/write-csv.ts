import type { csvSeparators } from '@brace/contract';
import { type Options, stringify } from 'csv-stringify/sync';

const batchSize = 50;

// The library's own guard misses a sign that follows spaces, which a spreadsheet may trim first.
const startsFormula = /^(?:[\t\r\n]|[\s\p{Cc}\p{Cf}]*[=+\-@＝＋－＠])/u;

export type Separator = (typeof csvSeparators)[number];

export type Column<Row> = [heading: string, cell: (row: Row) => string | number];

export interface Page {
  limit: number;
  before?: string;
}

interface CsvList<Row> {
  columns: Column<Row>[];
  readPage(page: Page): Promise<Row[]>;
}

/** A spreadsheet takes a cell that starts with an apostrophe for text. */
export function asText(text: string): string {
  return text && `'${text}`;
}

/** Reads and writes one batch at a time, so that a long list neither fills the memory nor holds up other calls. */
export async function* writeCsv<Row extends { id: string }>({ columns, readPage }: CsvList<Row>, separator: Separator) {
  const options = optionsFor(separator);
  // Without the mark, Excel reads the file in the system's code page.
  yield stringify([columns.map(([heading]) => heading)], { ...options, bom: true });

  let rows = await readPage({ limit: batchSize });
  while (rows.length > 0) {
    const cells = rows.map((row) => columns.map(([, cell]) => cell(row)));
    yield stringify(cells, options);
    rows = await readPage({ limit: batchSize, before: rows.at(-1)?.id });
  }
}

function optionsFor(separator: Separator): Options {
  const [delimiter, decimalMark] = separator === 'comma' ? [',', '.'] : [';', ','];
  return {
    delimiter,
    record_delimiter: 'windows',
    quoted_match: /[\r\n,;]/,
    cast: {
      string: (text) => (startsFormula.test(text) ? asText(text) : text),
      number: (amount) => ({ value: amount.toFixed(2).replace('.', decimalMark), quoted_match: [] }),
    },
  };
}

import type { NewLine } from '@brace/contract';
import { lineCents, sumsOf, thousandths } from '@brace/contract';
import type { InvoiceRow } from './billing-rows.ts';

/** The lines with their amounts and sums, as the API gives them. */
export function priceLines(lines: NewLine[], taxPercent: number) {
  return {
    lines: lines.map((line) => ({ ...line, amountCents: lineCents(line) })),
    taxPercent,
    ...sumsOf(lines, taxPercent),
  };
}

export function pricesOf({ lines, taxThousandths }: Pick<InvoiceRow, 'lines' | 'taxThousandths'>) {
  return priceLines(JSON.parse(lines), taxThousandths / 1000);
}

export function pricedColumns(lines: NewLine[], taxPercent: number) {
  const stored = lines.map(({ description, quantity, unitCents }) => ({ description, quantity, unitCents }));
  return { lines: JSON.stringify(stored), taxThousandths: thousandths(taxPercent) };
}

export function totalOf(records: { amountCents: number }[]): number {
  return records.reduce((total, { amountCents }) => total + amountCents, 0);
}

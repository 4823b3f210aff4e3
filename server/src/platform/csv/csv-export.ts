import { type Language, locales, type pageQuery } from '@brace/contract';
import { TZDate } from '@date-fns/tz';
import type * as z from 'zod/mini';
import type { Database } from '../database/open-database.ts';
import type { Account } from '../records/account.ts';
import type { Moment } from '../records/moment.ts';
import { wordsIn } from '../words/words.ts';
import type { Column, Separator } from './write-csv.ts';

export interface Reader extends Moment {
  language: Language;
  separator: Separator;
}

/** A list of the office, as `/api/staff/exports/<name>.csv`. */
export interface CsvExport<Filters = unknown> {
  name: string;
  /** The list's own query. The export takes its filters, and leaves out the paging. */
  query: z.ZodMiniObject<typeof pageQuery.shape>;
  write(database: Database, filters: Filters, reader: Reader): AsyncIterable<string>;
}

/** Excel reads `2027-03-15 09:00:00` in any locale, but not with a `T` or a zone. So the heading names the zone. */
export function timeColumn<Row>(
  heading: string,
  instantOf: (row: Row) => string | null,
  { site: { timeZone } }: Reader,
): Column<Row> {
  const format = (instant: string | null) =>
    instant ? new TZDate(instant, timeZone).toISOString().slice(0, 19).replace('T', ' ') : '';
  return [`${heading} (${timeZone})`, (row) => format(instantOf(row))];
}

export function personColumns({
  language,
}: Reader): Column<Pick<Account, 'firstName' | 'lastName' | 'email' | 'language'>>[] {
  const t = wordsIn(language);
  return [
    [t('columns.firstName'), (person) => person.firstName],
    [t('columns.lastName'), (person) => person.lastName],
    [t('facts.email'), (person) => person.email],
    [t('facts.language'), (person) => locales[person.language].name],
  ];
}

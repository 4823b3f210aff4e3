import { sql } from 'kysely';
import * as z from 'zod';

const recordId = z.uuid().catch('');

/** The numbers that people know a table's records by, such as `INV-1001`. */
export function numberSeries(prefix: string, table: string) {
  // Nine digits always fit PostgreSQL's integer, which fails on a larger value instead of finding nothing.
  const pattern = new RegExp(`^${prefix}-([1-9]\\d{0,8})$`, 'i');
  const parse = (text: string) => Number(pattern.exec(text)?.[1] ?? 0);

  return {
    format: (number: number) => `${prefix}-${number}`,
    /** 0, which nothing has, for any other text. */
    parse,
    /** Finds a record by its id or its number. Text that is neither never reaches the database. */
    names(idOrNumber: string) {
      const number = parse(idOrNumber);
      if (number) return sql<boolean>`${sql.ref(`${table}.number`)} = ${number}`;
      return sql<boolean>`${sql.ref(`${table}.id`)} = ${recordId.parse(idOrNumber)}`;
    },
  };
}

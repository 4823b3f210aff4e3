import { sql } from 'kysely';
import * as z from 'zod';

const recordId = z.uuid().catch('');

/** An id or a number. Other text reads as one that nothing has. */
export const documentParams = z.object({ id: z.union([z.uuid(), z.string().regex(/^[a-z]+-\d+$/i)]).catch('') });

function series(prefix: string, table: string) {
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

export const offerNumbers = series('OFF', 'offers');
export const invoiceNumbers = series('INV', 'invoices');
export const creditNoteNumbers = series('CN', 'creditNotes');

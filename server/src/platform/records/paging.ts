import { type Expression, type SqlBool, sql } from 'kysely';
import { type ApiError, invalidFields } from '../http/api-error.ts';

export function unknownCursor(): ApiError {
  return invalidFields({ before: 'invalid' });
}

/**
 * The rows that come after `last`, which gives each column of the list's order and its value in the last row shown.
 * Both databases can seek to a comparison of whole rows in an index, but not to the same condition written with `or`.
 */
export function comesAfter(last: Record<string, string | number>, direction: 'asc' | 'desc'): Expression<SqlBool> {
  const columns = sql.join(Object.keys(last).map((column) => sql.ref(column)));
  const values = sql.join(Object.values(last));
  return direction === 'asc' ? sql`(${columns}) > (${values})` : sql`(${columns}) < (${values})`;
}

/**
 * A filter of a list that may be one client's. It is then kept from using its own index, which SQLite may
 * prefer to the client's, and walk through everybody's rows.
 */
export function filterBy(column: string, value: string, { clientId }: { clientId?: string }): Expression<SqlBool> {
  return clientId ? sql`${sql.ref(column)} || '' = ${value}` : sql`${sql.ref(column)} = ${value}`;
}

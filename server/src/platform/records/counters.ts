import type { Database } from '../database/open-database.ts';

/** The row stays locked until the transaction ends, so numbers neither repeat nor skip. */
export async function takeNumber(transaction: Database, counter: string): Promise<number> {
  const { value } = await transaction
    .updateTable('counters')
    .set((column) => ({ value: column('value', '+', 1) }))
    .where('name', '=', counter)
    .returning('value')
    .executeTakeFirstOrThrow();
  return value;
}

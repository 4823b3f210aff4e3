import type { Database } from '../database/open-database.ts';
import type { TableWith } from '../database/tables.ts';

/** The place after the last of these rows. Lock their record first, so that two cannot take the same one. */
export async function nextPosition(
  transaction: Database,
  table: TableWith<{ position: number }>,
  parent: { orderId: string } | { subjectId: string } | { secretId: string } | { invoiceId: string },
): Promise<number> {
  const { last } = await transaction
    .selectFrom(table)
    .select(({ fn }) => fn.max<number | null>('position').as('last'))
    .where((where) => where.and(parent))
    .executeTakeFirstOrThrow();
  return last === null ? 0 : last + 1;
}

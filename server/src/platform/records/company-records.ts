import type { Database } from '../database/open-database.ts';
import type { TableWith } from '../database/tables.ts';

/** The steps of `PersonalData` that are the same for every table of a company's records. */
export function companyRecords(table: TableWith<{ companyId: string | null; userId: string | null }>) {
  return {
    async hasRecords(database: Database, companyId: string): Promise<boolean> {
      const own = database.selectFrom(table).select('companyId').where('companyId', '=', companyId);
      return (await own.limit(1).executeTakeFirst()) !== undefined;
    },

    async handOver(transaction: Database, { from, to }: { from: string; to: string }): Promise<void> {
      await transaction.updateTable(table).set({ userId: to }).where('userId', '=', from).execute();
    },
  };
}

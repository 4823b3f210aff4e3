import { CompiledQuery, sql } from 'kysely';
import { onTestFinished, vi } from 'vitest';
import { isPostgres } from '../platform/database/migrate.ts';
import type { Database } from '../platform/database/open-database.ts';

/** The statements that `work` sends outside a transaction, each with the number of rows that it gave. */
export async function statementsOf(database: Database, work: () => Promise<unknown>) {
  const spy = vi.spyOn(database.getExecutor(), 'executeQuery');
  onTestFinished(() => spy.mockRestore());
  await work();

  const statements = spy.mock.calls.map(([query], index) => {
    const result = spy.mock.settledResults[index];
    return { query, rows: result?.type === 'fulfilled' ? result.value.rows.length : 0 };
  });
  spy.mockRestore();
  return statements;
}

/** How the database would run the reads among these, a step a line. On so few rows PostgreSQL has to be told to prefer an index. */
export function plansOf(
  database: Database,
  statements: { query: CompiledQuery }[],
  { mayScan = false } = {},
): Promise<string> {
  return database.transaction().execute(async (transaction) => {
    const explain = isPostgres(database) ? 'explain' : 'explain query plan';
    if (isPostgres(database) && !mayScan) await sql`set local enable_seqscan = off`.execute(transaction);

    const steps = [];
    for (const { query } of statements.filter(({ query }) => query.sql.startsWith('select'))) {
      const plan = CompiledQuery.raw(`${explain} ${query.sql}`, [...query.parameters]);
      const { rows } = await transaction.executeQuery<Record<string, unknown>>(plan);
      steps.push(...rows.map((row) => Object.values(row).at(-1)));
    }
    return steps.join('\n');
  });
}

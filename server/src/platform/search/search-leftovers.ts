import { type RawBuilder, sql } from 'kysely';
import { isPostgres } from '../database/migrate.ts';
import type { Database } from '../database/open-database.ts';
import type { Job } from '../jobs/job-runner.ts';
import { searchIndexPrefix } from './search-index.ts';

const pagesPerStep = 50;

/**
 * FTS5 only marks a text as deleted, until it rewrites the index. Its own `secure-delete` is a hundred times slower,
 * and makes the SQLite in libsql report a sound file as damaged.
 */
export const searchLeftoversJob: Job<{ database: Database }> = {
  name: 'searchLeftovers',
  everyMs: 15_000,

  async run({ database }) {
    if (isPostgres(database)) return;

    const { rows } = await sql<{ source: string }>`select source from search_index_leftovers`.execute(database);
    for (const { source } of rows) {
      const index = sql.table(searchIndexPrefix + source);
      await mergeInSteps(database, index);
      await database.transaction().execute(async (transaction) => {
        // It has work only if the table was written to between the steps.
        await sql`insert into ${index} (${index}) values ('optimize')`.execute(transaction);
        await sql`delete from search_index_leftovers where source = ${source}`.execute(transaction);
      });
    }
  },
};

/** Nothing else runs during a statement, so one that rewrote a large index would hold up every page. */
async function mergeInSteps(database: Database, index: RawBuilder<unknown>): Promise<void> {
  async function hasMerged(pages: number): Promise<boolean> {
    return database.transaction().execute(async (transaction) => {
      const before = await changeCount(transaction);
      await sql`insert into ${index} (${index}, rank) values ('merge', ${sql.lit(pages)})`.execute(transaction);
      // The command itself counts as one.
      return (await changeCount(transaction)) - before > 1;
    });
  }

  // A negative number starts a merge of the whole index, and a positive one goes on with it.
  let hasMore = await hasMerged(-pagesPerStep);
  while (hasMore) hasMore = await hasMerged(pagesPerStep);
}

async function changeCount(transaction: Database): Promise<number> {
  const { rows } = await sql<{ count: number }>`select total_changes() as count`.execute(transaction);
  return rows[0]?.count ?? 0;
}

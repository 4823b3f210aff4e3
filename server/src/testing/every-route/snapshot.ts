import { CompiledQuery } from 'kysely';
import { vi } from 'vitest';
import { schemaAfter, untyped } from '../../operations/backup/schema.ts';
import { isPostgres } from '../../platform/database/migrate.ts';
import { migrations } from '../../platform/database/migrations/index.ts';
import type { Database } from '../../platform/database/open-database.ts';
import type { Dependencies } from '../../platform/dependencies.ts';
import { refillingSql } from '../test-schemas.ts';

/** Compiled once, since they run a thousand times. */
async function refillingQueries(database: Database): Promise<CompiledQuery[]> {
  const names = migrations.map(({ name }) => name);
  const { tables } = await schemaAfter(names, migrations);
  if (isPostgres(database)) return [CompiledQuery.raw(await refillingSql(database, tables))];

  const queries: CompiledQuery[] = tables.toReversed().map((table) => untyped(database).deleteFrom(table).compile());
  for (const table of tables) {
    const rows = await untyped(database).selectFrom(table).selectAll().execute();
    if (rows.length > 0) queries.push(untyped(database).insertInto(table).values(rows).compile());
  }
  return queries;
}

/** Gives the function that puts every record back as it is now, and every file that was removed. */
export async function takeSnapshot({ database, files }: Pick<Dependencies, 'database' | 'files'>) {
  const queries = await refillingQueries(database);
  const contents = new Map<string, Buffer | undefined>();
  for await (const { key } of files.list('')) contents.set(key, await files.read(key));
  const removing = vi.spyOn(files, 'remove');

  return async () => {
    await database.transaction().execute(async (transaction) => {
      for (const query of queries) await transaction.executeQuery(query);
    });

    for (const [key] of removing.mock.calls.splice(0)) {
      const content = contents.get(key);
      if (content) await files.write(key, content);
    }
  };
}

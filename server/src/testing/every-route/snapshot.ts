import { schemaAfter, untyped } from '../../operations/backup/schema.ts';
import { migrations } from '../../platform/database/migrations/index.ts';
import type { Database } from '../../platform/database/open-database.ts';

/** Gives the function that puts every record back as it is now. */
export async function takeSnapshot(database: Database) {
  const names = migrations.map(({ name }) => name);
  const { tables } = await schemaAfter(names, migrations);
  const rowsOf = (table: string) => untyped(database).selectFrom(table).selectAll().execute();
  const saved = await Promise.all(tables.map(async (table) => ({ table, rows: await rowsOf(table) })));

  return () =>
    untyped(database)
      .transaction()
      .execute(async (transaction) => {
        for (const table of tables.toReversed()) await transaction.deleteFrom(table).execute();
        for (const { table, rows } of saved) {
          if (rows.length > 0) await transaction.insertInto(table).values(rows).execute();
        }
      });
}

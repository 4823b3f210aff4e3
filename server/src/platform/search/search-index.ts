// Each searched table has an index of the runs of three characters in its `searchText`, which the database itself keeps
// up to date. It gives the rows that have all the runs of a word, so a few may lack the word itself.

import { type Expression, type RawBuilder, type SqlBool, sql } from 'kysely';
import { isPostgres } from '../database/migrate.ts';
import type { Database } from '../database/open-database.ts';

/** On SQLite the index has tables of its own. They hold no records, so a backup leaves them out. */
export const searchIndexPrefix = 'search_index_';

/** A table with an index, and the column of a list that has the ids of its rows. */
export interface Source {
  table: string;
  idColumn: string;
  /** With more rows than this, reading the list in its order fills a page sooner. */
  mostRows: number;
}

/**
 * A condition that leads straight to the few rows which may contain one of these spellings.
 * Nothing if they are many, or if a spelling is too short for the index.
 */
export async function fewRowsWith(
  database: Database,
  spellings: string[],
  sources: Source[],
): Promise<Expression<SqlBool> | undefined> {
  if (spellings.some((spelling) => trigramsOf(spelling).length === 0)) return undefined;
  const index = isPostgres(database) ? postgresIndex(spellings) : sqliteIndex(spellings);

  const counts = sources.map(({ table, mostRows }) => {
    const some = sql`${index.hits(table)} limit ${sql.lit(mostRows + 1)}`;
    return sql`(select cast(count(*) as integer) from (${some}) as hits) as ${sql.ref(table)}`;
  });
  const { rows } = await sql<Record<string, number>>`select ${sql.join(counts)}`.execute(database);
  const countIn = ({ table }: Source) => rows[0]?.[table] ?? 0;
  if (sources.some((source) => countIn(source) > source.mostRows)) return undefined;

  const conditions = sources.filter(countIn).map(index.isHit);
  return conditions.length > 0 ? sql`(${sql.join(conditions, sql` or `)})` : sql`false`;
}

interface Lookup {
  hits(table: string): RawBuilder<unknown>;
  isHit(source: Source): RawBuilder<SqlBool>;
}

function sqliteIndex(spellings: string[]): Lookup {
  const quoted = (trigram: string) => `"${trigram.replaceAll('"', '""')}"`;
  const query = spellings.map((spelling) => `(${trigramsOf(spelling).map(quoted).join(' AND ')})`).join(' OR ');
  const hits = (table: string) => sql`select rowid from ${sql.table(searchIndexPrefix + table)}(${query})`;

  return {
    hits,
    isHit: ({ table, idColumn }) =>
      sql`${sql.ref(idColumn)} in (select id from search_index_keys where key in (${hits(table)}))`,
  };
}

function postgresIndex(spellings: string[]): Lookup {
  const has = (spelling: string) => sql`search_trigrams(search_text) collate "C" @> search_trigrams(${spelling})`;
  const matching = (table: string) =>
    sql`select id from ${sql.table(table)} where ${sql.join(spellings.map(has), sql` or `)}`;

  return {
    // A planner that saw the limit might try each row in the hope of early hits.
    hits: (table) => sql`with matching as materialized (${matching(table)}) select id from matching`,
    isHit: ({ table, idColumn }) => sql`${sql.ref(idColumn)} = any (array(${matching(table)}))`,
  };
}

function trigramsOf(word: string): string[] {
  const characters = [...word];
  return characters.slice(2).map((_, start) => characters.slice(start, start + 3).join(''));
}

/** PostgreSQL's goes with the tables themselves. */
export async function dropSearchIndex(transaction: Database): Promise<void> {
  if (isPostgres(transaction)) return;

  // FTS5 removes its shadow tables itself.
  const { rows } = await sql<{ name: string }>`
    select name from pragma_table_list where name glob ${`${searchIndexPrefix}*`} and type != 'shadow'
  `.execute(transaction);
  for (const { name } of rows) await transaction.schema.dropTable(name).execute();
}

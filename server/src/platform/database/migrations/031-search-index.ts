import type { Migration } from './migration.ts';

const searched = ['users', 'companies', 'orders', 'support_requests', 'enquiries', 'offers', 'invoices', 'findings'];

/** FTS5 knows a row by a number, and a table's own `rowid` may change when the file is rewritten. */
const sqliteTables = [
  `create table search_index_keys (
    key integer primary key,
    source text not null,
    id text not null,
    unique (source, id)
  )`,
  'create table search_index_leftovers (source text not null primary key)',
];

function sqliteIndex(table: string): string[] {
  const index = `search_index_${table}`;
  const keyOf = (row: string) => `(select key from search_index_keys where source = '${table}' and id = ${row}.id)`;
  const addText = `insert into ${index} (rowid, text) values (${keyOf('new')}, new.search_text);`;
  const removeText = `
    insert into ${index} (${index}, rowid, text) values ('delete', ${keyOf('old')}, old.search_text);
    insert into search_index_leftovers (source) values ('${table}') on conflict do nothing;`;

  return [
    `create virtual table ${index} using fts5 (
      text, content = '', columnsize = 0, detail = none, tokenize = 'trigram case_sensitive 1'
    )`,
    `insert into search_index_keys (source, id) select '${table}', id from ${table}`,
    `insert into ${index} (rowid, text) select ${keyOf(table)}, search_text from ${table} order by 1`,

    `create trigger ${index}_insert after insert on ${table} begin
      insert into search_index_keys (source, id) values ('${table}', new.id);
      ${addText}
    end`,
    `create trigger ${index}_update after update of search_text on ${table}
    when new.search_text != old.search_text begin
      ${removeText}
      ${addText}
    end`,
    `create trigger ${index}_delete after delete on ${table} begin
      ${removeText}
      delete from search_index_keys where source = '${table}' and id = old.id;
    end`,
  ];
}

/**
 * Unlike `pg_trgm`, it needs no right to create extensions, and takes Cyrillic and punctuation in any locale.
 * `substr` would count from the text's start for each trigram. The cost keeps the planner from calling it for every row.
 */
const postgresTrigrams = `
  create or replace function search_trigrams(whole text) returns text[] language sql immutable cost 1000
  as 'select array(
    select first || second || third
    from (select string_to_array(whole, null) as letters offset 0) as split,
      unnest(letters, letters[2:], letters[3:]) as runs (first, second, third)
    where third is not null
  )'`;

/** With `fastupdate`, each search would also read through a list of the latest rows. */
function postgresIndex(table: string): string {
  return `create index search_index_${table} on ${table}
    using gin ((search_trigrams(search_text) collate "C")) with (fastupdate = off)`;
}

export const searchIndex: Migration = {
  name: '031-search-index',
  statements: [],
  only: {
    sqlite: [...sqliteTables, ...searched.flatMap(sqliteIndex)],
    postgres: [postgresTrigrams, ...searched.map(postgresIndex)],
  },
};

import type { Kysely } from 'kysely';
import type { ReleasedTables } from './frozen/released-tables.ts';
import { accountSearchText, enquirySearchText, orderSearchText, searchText } from './frozen/search-text.ts';
import type { Migration } from './migration.ts';

export const search: Migration = {
  name: '014-search',
  statements: [],
  backfill: (transaction) => rebuildSearchTexts(transaction.withTables()),
};

/** It names its columns, since it must still run when later migrations have added others. */
async function rebuildSearchTexts(transaction: Kysely<ReleasedTables>): Promise<void> {
  async function rebuild<Row extends { id: string; searchText: string }>(
    table: 'users' | 'orders' | 'enquiries' | 'supportRequests',
    rows: { execute(): Promise<Row[]> },
    textOf: (row: Row) => string,
  ): Promise<void> {
    for (const row of await rows.execute()) {
      const text = textOf(row);
      if (text === row.searchText) continue;
      await transaction.updateTable(table).set({ searchText: text }).where('id', '=', row.id).execute();
    }
  }

  const common = ['id', 'searchText'] as const;
  const person = [...common, 'firstName', 'lastName', 'email'] as const;
  const users = transaction.selectFrom('users').select([...person, 'username']);
  const orders = transaction.selectFrom('orders').select([...common, 'number', 'title', 'tier']);
  const enquiries = transaction.selectFrom('enquiries').select([...person, 'phone', 'company', 'message']);
  const requests = transaction.selectFrom('supportRequests').select([...common, 'subject']);

  await rebuild('users', users, accountSearchText);
  await rebuild('orders', orders, orderSearchText);
  await rebuild('enquiries', enquiries, enquirySearchText);
  await rebuild('supportRequests', requests, ({ subject }) => searchText(subject));
}

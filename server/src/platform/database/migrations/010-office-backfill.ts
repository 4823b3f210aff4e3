import type { Kysely } from 'kysely';
import type { ReleasedTables } from './frozen/released-tables.ts';
import { accountSearchText, enquirySearchText, orderSearchText, searchText } from './frozen/search-text.ts';
import { isUrgent, waitFrom } from './frozen/support-hours.ts';

/** It names its columns, since it must still run when later migrations have added others. */
export async function backfillOffice(transaction: Kysely<ReleasedTables>, agencyZone: string): Promise<void> {
  const index = (table: 'users' | 'orders' | 'enquiries', id: string, text: string) =>
    transaction.updateTable(table).set({ searchText: text }).where('id', '=', id).execute();

  const users = transaction.selectFrom('users').select(['id', 'firstName', 'lastName', 'username', 'email']);
  for (const user of await users.execute()) await index('users', user.id, accountSearchText(user));

  const orders = transaction.selectFrom('orders').select(['id', 'number', 'title', 'tier']);
  for (const order of await orders.execute()) await index('orders', order.id, orderSearchText(order));

  const enquiries = transaction
    .selectFrom('enquiries')
    .select(['id', 'firstName', 'lastName', 'email', 'phone', 'company', 'message']);
  for (const enquiry of await enquiries.execute()) await index('enquiries', enquiry.id, enquirySearchText(enquiry));

  await backfillRequests(transaction, agencyZone);
}

async function backfillRequests(transaction: Kysely<ReleasedTables>, agencyZone: string): Promise<void> {
  const requests = transaction
    .selectFrom('supportRequests')
    .select(['id', 'subject', 'category', 'priority', 'updatedAt']);

  for (const request of await requests.execute()) {
    const messages = await transaction
      .selectFrom('supportMessages')
      .select(['author', 'createdAt'])
      .where('requestId', '=', request.id)
      .orderBy('position')
      .execute();
    const firstUnanswered = messages[messages.findLastIndex(({ author }) => author === 'staff') + 1];
    const since = new Date(firstUnanswered?.createdAt ?? request.updatedAt);

    await transaction
      .updateTable('supportRequests')
      .set({
        ...waitFrom(since, request, agencyZone),
        isUrgent: isUrgent(request) ? 1 : 0,
        searchText: searchText(request.subject),
      })
      .where('id', '=', request.id)
      .execute();
  }
}

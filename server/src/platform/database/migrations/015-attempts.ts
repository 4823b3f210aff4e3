import type { Kysely } from 'kysely';
import type { ReleasedTables } from './frozen/released-tables.ts';
import type { Migration } from './migration.ts';

export const attempts: Migration = {
  name: '015-attempts',
  statements: [
    'alter table idempotency_keys add column record_id text',
    'create index idempotency_keys_by_key on idempotency_keys (key)',
    'create index idempotency_keys_by_record on idempotency_keys (record_id)',
  ],
  backfill: (transaction) => tieKeysToRecords(transaction.withTables()),
};

/** Gives each key the record that it made, and forgets it where that record has gone, or is cancelled or moved. */
async function tieKeysToRecords(transaction: Kysely<ReleasedTables>): Promise<void> {
  const keys = transaction
    .selectFrom('idempotencyKeys')
    .select(['scope', 'key', 'answer', 'createdAt'])
    .$narrowType<{ answer: string }>();

  for (const { scope, key, answer, createdAt } of await keys.execute()) {
    const lookUp = standingRecord(transaction, scope, answer, createdAt);
    if (!lookUp) continue;

    const record = await lookUp;
    if (record) {
      await transaction
        .updateTable('idempotencyKeys')
        .set({ recordId: record.id, answer: JSON.stringify(withId(scope, answer, record.id)) })
        .where((where) => where.and({ scope, key }))
        .execute();
    } else {
      await transaction
        .deleteFrom('idempotencyKeys')
        .where((where) => where.and({ scope, key }))
        .execute();
    }
  }
}

function withId(scope: string, answer: string, id: string): object {
  const stored = JSON.parse(answer);
  if (typeof stored === 'string') return { id };
  return scope.startsWith('meetings ') ? { ...stored, cancellationReason: '' } : { ...stored, id };
}

/** Gives nothing for a call that makes no record of its own. */
function standingRecord(transaction: Kysely<ReleasedTables>, scope: string, answer: string, createdAt: string) {
  const stored = JSON.parse(answer);
  const byId = (table: 'users' | 'enquiries' | 'supportRequests' | 'orderNews', id: string) =>
    transaction.selectFrom(table).select('id').where('id', '=', id).executeTakeFirst();
  const order = (orderNumber: string) =>
    transaction
      .selectFrom('orders')
      .select('id')
      .where('number', '=', Number(orderNumber.replace('ORD-', '')))
      .where('status', '!=', 'cancelled')
      .executeTakeFirst();

  switch (scope.split(' ')[0]) {
    case 'orders':
      return order(stored.orderNumber);
    case '/api/staff/clients/:id/sites':
      return order(stored);
    case 'meetings':
    case 'consultation':
      return transaction
        .selectFrom('meetings')
        .select('id')
        .where((where) => where.and({ status: 'scheduled', startTime: stored.startTime, createdAt }))
        .executeTakeFirst();
    case 'enquiry':
      return byId('enquiries', stored.id);
    case 'support':
    case '/api/staff/support-requests/:id/messages':
      return byId('supportRequests', stored.id);
    case '/api/staff/orders/:orderNumber/news':
      return byId('orderNews', stored.id);
    case '/api/staff/clients':
      return byId('users', stored);
    default:
      return undefined;
  }
}

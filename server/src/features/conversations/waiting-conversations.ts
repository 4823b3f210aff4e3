import { randomUUID } from 'node:crypto';
import type { ConversationState, WaitReason } from '@brace/contract';
import { conversationInboxItem, waitReasons } from '@brace/contract';
import { sql } from 'kysely';
import type { Database } from '../../platform/database/open-database.ts';
import type { InboxSource } from '../../platform/inbox/inbox-source.ts';
import { arrivedAfter, waitingSinceArrival } from '../../platform/inbox/inbox-source.ts';
import type { Account } from '../../platform/records/account.ts';
import { fullName } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';
import { toOrder } from '../orders/index.ts';

// Lock the order before changing any of these.

const excerptLength = 200;

/** Puts the order into the inbox, which shows the last thing that the client has added for this reason. */
export async function awaitFounder(
  transaction: Database,
  orderId: string,
  { reason, text = '' }: { reason: WaitReason; text?: string },
  { actor, now }: Act<Account>,
): Promise<void> {
  const latest = { authorName: fullName(actor), excerpt: [...text].slice(0, excerptLength).join('') };
  await transaction
    .insertInto('waitingConversations')
    .values({ ...latest, id: randomUUID(), orderId, reason, version: 1, createdAt: now.toISOString() })
    .onConflict((conflict) =>
      conflict
        .columns(['orderId', 'reason'])
        .doUpdateSet({ ...latest, version: sql`waiting_conversations.version + 1` }),
    )
    .execute();
}

/** Takes the order out of the inbox. With a reason, it stays for any other. */
export async function endWait(transaction: Database, orderId: string, reason?: WaitReason): Promise<void> {
  const wait = transaction.deleteFrom('waitingConversations').where('orderId', '=', orderId);
  await (reason ? wait.where('reason', '=', reason) : wait).execute();
}

export async function conversationStateOf(database: Database, orderId: string): Promise<ConversationState> {
  const waits = await database
    .selectFrom('waitingConversations')
    .select(['reason', 'version'])
    .where('orderId', '=', orderId)
    .execute();

  return {
    waitsFor: waitReasons.findLast((reason) => waits.some((wait) => wait.reason === reason)) ?? null,
    version: waits.reduce((total, { version }) => total + version, 0),
  };
}

export const conversationInbox: InboxSource = {
  group: 'ordinary',
  item: conversationInboxItem,
  apiLevel: 10,

  async read(database, { limit, after }) {
    let query = database
      .selectFrom('waitingConversations as wait')
      .innerJoin('orders', 'orders.id', 'orderId')
      .selectAll('orders')
      .select(['wait.id as waitId', 'wait.createdAt as since', 'reason', 'authorName', 'excerpt']);
    if (after) query = query.where(arrivedAfter('wait', after));

    const rows = await query.orderBy('wait.createdAt').orderBy('wait.id').limit(limit).execute();
    return rows.map((row) => ({
      ...waitingSinceArrival({ id: row.waitId, createdAt: row.since }),
      kind: 'conversation',
      from: row.authorName,
      order: toOrder(row),
      reason: row.reason,
      subject: row.excerpt,
    }));
  },
};

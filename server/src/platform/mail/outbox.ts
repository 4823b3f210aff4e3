import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { Database } from '../database/open-database.ts';
import { instantAfter, minuteMs } from '../time/clock.ts';
import type { Mail, OutgoingMail } from './mail.ts';

export interface ClaimedMail extends OutgoingMail {
  /** Counting this one. */
  attempts: number;
}

interface MailChoice {
  /** Only mail whose code or link stops working within this time. */
  expiringWithinMs?: number;
  /** The ids of mail that the caller is dealing with, whatever its lease says. */
  except?: string[];
}

export const longestRetryMs = 5 * minuteMs;

/** Call it in the transaction of the event, so that there are both or neither. Gives the mail's id. */
export async function queueMail(transaction: Database, mail: Mail, now: Date, accountId?: string): Promise<string> {
  const { to, subject, expiresAt, ...content } = mail;
  const id = randomUUID();
  await transaction
    .insertInto('outbox')
    .values({
      id,
      recipient: to,
      accountId,
      subject,
      content: JSON.stringify(content),
      status: 'pending',
      attempts: 0,
      dueAt: now.toISOString(),
      expiresAt,
      createdAt: now.toISOString(),
    })
    .execute();
  return id;
}

/** Takes the most pressing mail that is due. It falls due again when the lease ends, in case its sender has died. */
export async function claimMail(
  database: Database,
  now: Date,
  leaseEnd: Date,
  choice: MailChoice = {},
): Promise<ClaimedMail | undefined> {
  for (;;) {
    const due = await nextDue(database, now, leaseEnd, choice);
    if (!due) return undefined;

    // Only one of the senders that have read this row finds it unchanged. The others look again.
    const claimed = await database
      .updateTable('outbox')
      .set({ attempts: due.attempts + 1, dueAt: leaseEnd.toISOString(), leaseEndsAt: leaseEnd.toISOString() })
      .where((where) => where.and({ ...due, status: 'pending' }))
      .returning(['id', 'recipient as to', 'subject', 'content', 'attempts', 'createdAt'])
      .$narrowType<{ content: string }>()
      .executeTakeFirst();

    if (claimed) {
      const { content, createdAt, ...columns } = claimed;
      return { ...JSON.parse(content), ...columns, date: new Date(createdAt) };
    }
  }
}

async function nextDue(database: Database, now: Date, leaseEnd: Date, { expiringWithinMs, except = [] }: MailChoice) {
  let due = database.selectFrom('outbox').select(['id', 'attempts']).where(isDue(now, leaseEnd)).limit(1);
  if (except.length > 0) due = due.where('id', 'not in', except);

  let expiring = due.where('expiresAt', '>', now.toISOString()).orderBy('expiresAt');
  if (expiringWithinMs) expiring = expiring.where('expiresAt', '<=', instantAfter(now, expiringWithinMs));

  const soonest = await expiring.executeTakeFirst();
  if (soonest || expiringWithinMs) return soonest;
  return due.where('expiresAt', 'is', null).orderBy('dueAt').executeTakeFirst();
}

/** Also when the clock was set back: a mail that was never tried waits for nothing, and no wait is very long. */
function isDue(now: Date, leaseEnd: Date) {
  // A lease and a retry together, which leaves room for instances whose clocks differ.
  const latest = instantAfter(leaseEnd, longestRetryMs);
  return sql<boolean>`status = 'pending' and (attempts = 0 or due_at <= ${now.toISOString()} or due_at > ${latest})`;
}

/** Removes the unsent mail whose code or link has stopped working, refused mail included. Gives the ids. */
export async function dropExpiredMail(database: Database, now: Date): Promise<string[]> {
  const isExpired = sql<boolean>`expires_at <= ${now.toISOString()}`;
  // Every poll asks, and only a write needs SQLite's lock.
  if (!(await database.selectFrom('outbox').select('id').where(isExpired).limit(1).executeTakeFirst())) return [];

  const dropped = await database.deleteFrom('outbox').where(isExpired).returning('id').execute();
  return dropped.map(({ id }) => id);
}

/**
 * Sends an account's waiting mail to its corrected address, and drops that whose code or link is void now.
 * Other mail to the old address stays, since it may be for whoever really has that address.
 */
export async function readdressUnsent(
  transaction: Database,
  { accountId, from, to }: { accountId: string; from: string; to: string },
  now: Date,
): Promise<void> {
  const isWaiting = sql<boolean>`account_id = ${accountId} and recipient = ${from} and status != 'sent'`;

  await transaction.deleteFrom('outbox').where(isWaiting).where('expiresAt', 'is not', null).execute();
  await transaction
    .updateTable('replyTokens')
    .set({ address: to })
    .where('mailId', 'in', transaction.selectFrom('outbox').select('id').where(isWaiting))
    .execute();
  await transaction
    .updateTable('outbox')
    .set({ recipient: to, status: 'pending', dueAt: now.toISOString(), lastError: null })
    .where(isWaiting)
    .execute();
}

/** Also erases the content, which may hold a client's words or a reset code. */
export async function recordSent(database: Database, id: string, now: Date): Promise<void> {
  await database
    .updateTable('outbox')
    .set({
      status: 'sent',
      sentAt: now.toISOString(),
      content: null,
      dueAt: null,
      leaseEndsAt: null,
      expiresAt: null,
      lastError: null,
    })
    .where('id', '=', id)
    .execute();
}

/** Without `retryAt` the mail has failed, and waits for a person. */
export async function recordFailure(
  database: Database,
  { id, attempts }: ClaimedMail,
  { reason, retryAt }: { reason: string; retryAt?: Date },
): Promise<void> {
  await database
    .updateTable('outbox')
    .set({
      status: retryAt ? 'pending' : 'failed',
      dueAt: retryAt?.toISOString() ?? null,
      leaseEndsAt: null,
      // It quotes another server, and neither database stores NUL.
      lastError: reason.replaceAll('\0', '').slice(0, 1000),
    })
    // A sender that has outlived its lease must not undo its successor's work.
    .where((where) => where.and({ id, attempts, status: 'pending' }))
    .execute();
}

import { type ExpressionBuilder, sql } from 'kysely';
import type { Database } from '../database/open-database.ts';
import type { Tables } from '../database/tables.ts';
import { queueInConversation, type Replier } from './answerable-mail.ts';
import type { Conversation } from './conversation.ts';
import type { Mail } from './mail.ts';
import { queueMail } from './outbox.ts';

export interface Topic {
  /** The ids of the records and the account that the mail tells of. Deleting one of them erases it. */
  about: string[];
  /** Whose mail it is. Without it, the mail is for whoever has the address. */
  accountId?: string;
  conversation?: Conversation;
  /** Without one, the mail threads with its conversation, but a reply to it is not read. */
  replier?: Replier;
  now: Date;
}

/** Gives the mail's id. */
export async function queueMailAbout(
  transaction: Database,
  mail: Mail,
  { about, conversation, ...topic }: Topic,
): Promise<string> {
  const mailId = conversation
    ? await queueInConversation(transaction, mail, { ...topic, conversation })
    : await queueMail(transaction, mail, topic.now, topic.accountId);
  await transaction
    .insertInto('mailTopics')
    .values(about.map((recordId) => ({ mailId, recordId })))
    .execute();
  return mailId;
}

export function mailIdsAbout(database: Database, recordId: string) {
  return database.selectFrom('mailTopics').select('mailId').where('recordId', '=', recordId);
}

/** Drops the mail about this that still waits, for one account or for anybody. */
export async function dropUnsentAbout(transaction: Database, recordId: string, accountId?: string): Promise<void> {
  const unsent = transaction
    .deleteFrom('outbox')
    .where('status', '!=', 'sent')
    .where('id', 'in', mailIdsAbout(transaction, recordId));
  await (accountId ? unsent.where('accountId', '=', accountId) : unsent).execute();
}

/** What a record has left in mail that was queued without topics, as all of release 0.1.0's was. */
export interface Traces {
  /** Where its own mail went. */
  addresses: string[];
  /** What a subject calls it. */
  name: string;
  /** When its mail was queued. Unsent mail to those addresses from any other time stays. */
  instants?: string[];
}

/** Removes a record's mail from the outbox, sent or not. */
export async function eraseMailAbout(transaction: Database, recordId: string, traces: Traces): Promise<void> {
  const outbox = transaction.deleteFrom('outbox');
  await outbox.where('id', 'in', mailIdsAbout(transaction, recordId)).execute();

  await outbox
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom('mailTopics').select('mailId').whereRef('mailId', '=', 'outbox.id'))),
    )
    .where((where) => bearsTraces(where, recordId, traces))
    .execute();
}

function bearsTraces(where: ExpressionBuilder<Tables, 'outbox'>, recordId: string, traces: Traces) {
  const { addresses, name, instants = [] } = traces;
  const isToIt = where.or(addresses.map((address) => where('recipient', '=', address)));
  const isFromIt = where.or(addresses.map((address) => holds('content', `"address":${JSON.stringify(address)}`)));
  const isOfItsTime = instants.length > 0 ? where('createdAt', 'in', instants) : where.lit(false);

  return where.or([
    holds('content', recordId),
    where.and([where.or([isToIt, isFromIt]), isOfItsTime]),
    // The mere note of a sent mail may go on a likeness. An unsent one may be somebody else's, and is needed.
    where('status', '=', 'sent').and(where.or([isToIt, holds('subject', name)])),
  ]);
}

/** Unlike `like`, it means the same on both databases, and no character is special. */
function holds(column: 'content' | 'subject', text: string) {
  const value = sql.ref(column);
  return sql<boolean>`replace(${value}, ${text}, '') != ${value}`;
}

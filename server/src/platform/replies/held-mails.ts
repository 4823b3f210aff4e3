import { randomUUID } from 'node:crypto';
import type { HeldMailNotice } from '@brace/contract';
import type { ExpressionOrFactory, SqlBool } from 'kysely';
import type { Database } from '../database/open-database.ts';
import type { Tables } from '../database/tables.ts';
import { mailIdsAbout } from '../mail/mail-topics.ts';
import type { Act } from '../records/act.ts';
import type { Ids } from '../threads/thread.ts';
import type { HeldMailRow } from './reply-rows.ts';

const noticesOnRecord = 10;

type Optional = 'bouncedMailId' | 'message' | 'detail' | 'files';

export async function insertHeldMail(
  transaction: Database,
  held: Omit<HeldMailRow, 'id' | 'createdAt' | Optional> & Partial<Pick<HeldMailRow, Optional>>,
  { now }: Act,
): Promise<string> {
  const id = randomUUID();
  await transaction
    .insertInto('heldMails')
    .values({ message: '', detail: '', files: '[]', ...held, id, createdAt: now.toISOString() })
    .execute();
  return id;
}

/** For a record's page in the office: the held replies to its mail, and the bounces. Newest first. */
export function heldMailAbout(database: Database, recordId: string): Promise<HeldMailNotice[]> {
  return database
    .selectFrom('heldMails')
    .select(['id', 'reason', 'recipient', 'detail', 'createdAt'])
    .where((where) => where('recordId', '=', recordId).or('bouncedMailId', 'in', mailIdsAbout(database, recordId)))
    .orderBy('createdAt', 'desc')
    .limit(noticesOnRecord)
    .execute();
}

/** With their copies of the originals. Gives how many there were. */
export async function deleteHeldMails(
  transaction: Database,
  isMeant: ExpressionOrFactory<Tables, 'heldMails', SqlBool>,
  act: Act,
): Promise<number> {
  const ids = transaction.selectFrom('heldMails').select('id').where(isMeant);
  const originals = await transaction.selectFrom('heldOriginals').select('id').where('heldId', 'in', ids).execute();
  await act.discardUploads(originals.map(({ id }) => id));

  const deleted = await transaction.deleteFrom('heldMails').where(isMeant).executeTakeFirstOrThrow();
  return Number(deleted.numDeletedRows);
}

/** For records whose conversations are erased. Later replies to their mail count as any other mail. */
export async function eraseRepliesTo(transaction: Database, recordIds: Ids | string[], act: Act): Promise<void> {
  await deleteHeldMails(transaction, (where) => where('recordId', 'in', recordIds), act);
  await transaction.deleteFrom('replyTokens').where('recordId', 'in', recordIds).execute();
}

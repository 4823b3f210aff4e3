import { lockCalendar } from '../../features/meetings/availability.ts';
import { lockClient } from '../../identity/accounts/lock-client.ts';
import { recordChange } from '../../platform/audit/audit-trail.ts';
import type { Database } from '../../platform/database/open-database.ts';
import { eraseMailAbout } from '../../platform/mail/mail-topics.ts';
import { fullName } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';
import { eraseAccount, refuseIfWorkInProgress } from './erase-account.ts';

/** As closing the account does, but without a mail.  */
export async function deleteClient(transaction: Database, id: string, act: Act): Promise<void> {
  const client = await lockClient(transaction, id);
  await refuseIfWorkInProgress(transaction, id);
  await lockCalendar(transaction);

  const instants = await instantsOfUnsentMail(transaction, id);
  const { addresses } = await eraseAccount(transaction, client, act);
  await eraseMailAbout(transaction, id, { addresses, name: fullName(client), instants });
  await recordChange(transaction, { action: 'clientDeleted', subjectKind: 'client', subjectId: id, clientId: id }, act);
}

/** An address alone does not make a mail this client's: it may be a founder's, or one that was mistyped. */
async function instantsOfUnsentMail(transaction: Database, userId: string): Promise<string[]> {
  const requests = transaction.selectFrom('supportRequests').select('id').where('userId', '=', userId);
  const instantsOfRecords = transaction
    .selectFrom('users')
    .select('createdAt')
    .where('id', '=', userId)
    .union(transaction.selectFrom('orders').select('createdAt').where('userId', '=', userId))
    .union(transaction.selectFrom('orders').select('updatedAt as createdAt').where('userId', '=', userId))
    .union(transaction.selectFrom('meetings').select('createdAt').where('userId', '=', userId))
    .union(transaction.selectFrom('supportMessages').select('createdAt').where('requestId', 'in', requests))
    .union(transaction.selectFrom('auditEntries').select('createdAt').where('clientId', '=', userId));

  const mails = await transaction
    .selectFrom('outbox')
    .select('createdAt')
    .where('status', '!=', 'sent')
    .where('createdAt', 'in', instantsOfRecords)
    .execute();
  return mails.map(({ createdAt }) => createdAt);
}

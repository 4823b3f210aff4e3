import type { Database } from '../../../platform/database/open-database.ts';
import { invalidFields } from '../../../platform/http/api-error.ts';
import { type Account, fullName } from '../../../platform/records/account.ts';
import type { Act } from '../../../platform/records/act.ts';
import { editConflict } from '../../../platform/records/versions.ts';
import type { NewMessage } from '../../../platform/threads/thread.ts';
import { auditTest } from '../records/security-audit.ts';
import { tellFounders, tellMembers } from '../records/security-mails.ts';
import { refuseIfDraft } from './change-state.ts';
import { findingMessages, lockFinding } from './read-findings.ts';

async function setAsked(transaction: Database, id: string, askedAt: string | null, askedBy = ''): Promise<void> {
  await transaction.updateTable('findings').set({ askedAt, askedBy }).where('id', '=', id).execute();
}

export async function postOnFinding(transaction: Database, id: string, message: NewMessage, act: Act<Account>) {
  const { order, row } = await lockFinding(transaction, message.side, id, act);
  refuseIfDraft(row);
  if (message.message === '' && message.attachments.length === 0) throw invalidFields({ message: 'required' });
  const sent = await findingMessages.add(transaction, id, message, act);
  const finding = row.number;

  if (message.side === 'client') {
    // Writing again does not send a waiting client to the back of the queue.
    await setAsked(transaction, id, row.askedAt ?? act.now.toISOString(), fullName(act.actor));
    await tellFounders(transaction, 'question', order, act, { finding });
  } else {
    await setAsked(transaction, id, null);
    await tellMembers(transaction, 'answer', order, act, { finding, recordId: id });
    await auditTest(transaction, 'findingAnswered', order, act, { finding });
  }
  return sent;
}

/** For a message that needs no answer. One that has come since keeps the finding in the inbox. */
export async function settleQuestion(transaction: Database, id: string, seenMessageId: string, act: Act<Account>) {
  const { order, row } = await lockFinding(transaction, 'staff', id, act);
  if (!row.askedAt) return;
  const [latest] = await findingMessages.read(transaction, id, { limit: 1 });
  if (latest?.id !== seenMessageId) throw editConflict();

  await setAsked(transaction, id, null);
  await auditTest(transaction, 'questionSettled', order, act, { finding: row.number });
}

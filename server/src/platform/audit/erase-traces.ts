import type { Database } from '../database/open-database.ts';
import type { Traces } from '../mail/mail-topics.ts';
import { eraseMailAbout } from '../mail/mail-topics.ts';
import { forgetAttempts } from '../records/idempotency.ts';

/** Takes a deleted record's names, addresses and text out of the audit trail, the outbox and the stored answers. */
export async function eraseTraces(
  transaction: Database,
  recordId: string,
  { address, ...traces }: Omit<Traces, 'addresses'> & { address?: string },
): Promise<void> {
  const addresses = await forgetInAudit(transaction, { subjectId: recordId }, address);
  await eraseMailAbout(transaction, recordId, { ...traces, addresses });
  await forgetAttempts(transaction, recordId);
}

/** Theirs are amounts, statuses, places and times. */
const actionsWithPlainValues = ['priceSet', 'stepMoved', 'stepReordered', 'meetingCancelled'] as const;

/**
 * Erases the names, addresses and words in the entries about a client or a record. Who did what, and when, stays.
 * Gives the address with all those that it was corrected from.
 */
export async function forgetInAudit(
  transaction: Database,
  about: { clientId: string } | { subjectId: string },
  address?: string,
): Promise<string[]> {
  const corrections = await transaction
    .selectFrom('auditEntries')
    .select(['oldValue', 'newValue'])
    .where((where) => where.and(about))
    .where('action', 'in', ['emailCorrected', 'enquiryEmailCorrected'])
    .execute();
  const addresses = [address ?? [], ...corrections.map(({ oldValue, newValue }) => [oldValue, newValue])].flat();

  const entries = transaction.updateTable('auditEntries');
  const own = entries.where((where) => where.and(about));
  await own.set({ label: '' }).execute();
  await own.set({ oldValue: '', newValue: '' }).where('action', 'not in', actionsWithPlainValues).execute();
  // An entry about a mail is known only by its address.
  for (const label of new Set(addresses)) {
    await entries
      .set({ label: '' })
      .where((where) => where.and({ subjectKind: 'mail', label }))
      .execute();
  }
  return addresses;
}

import type { Database } from '../database/open-database.ts';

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

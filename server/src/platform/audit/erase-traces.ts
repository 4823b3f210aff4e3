import type { Database } from '../database/open-database.ts';
import { eraseMailAbout, type Traces } from '../mail/mail-topics.ts';
import { forgetAttempts } from '../records/idempotency.ts';
import type { AuditActions } from './audit-trail.ts';

/** Takes a deleted record's names, addresses and text out of the audit trail, the outbox and the stored answers. */
export async function eraseTraces(
  transaction: Database,
  actions: AuditActions,
  recordId: string,
  { address, ...traces }: Omit<Traces, 'addresses'> & { address?: string },
): Promise<void> {
  const addresses = await forgetInAudit(transaction, actions, { subjectId: recordId }, address);
  await eraseMailAbout(transaction, recordId, { ...traces, addresses });
  await forgetAttempts(transaction, recordId);
}

/**
 * Erases the names, addresses and words in the entries about a client or a record. Who did what, and when, stays.
 * Gives the address with all those that it was corrected from.
 */
export async function forgetInAudit(
  transaction: Database,
  actions: AuditActions,
  about: { clientId: string } | { subjectId: string },
  address?: string,
): Promise<string[]> {
  const rows = await transaction
    .selectFrom('auditEntries')
    .select(['action', 'oldValue', 'newValue'])
    .where((where) => where.and(about))
    .execute();
  const corrections = rows.filter(({ action }) => actions[action]?.values === 'addresses');
  const addresses = [address ?? [], ...corrections.map(({ oldValue, newValue }) => [oldValue, newValue])].flat();

  const entries = transaction.updateTable('auditEntries');
  const own = entries.where((where) => where.and(about));
  await own.set({ label: '' }).execute();
  for (const action of new Set(rows.map((row) => row.action))) {
    if (actions[action]?.values === 'plain') continue;
    await own.set({ oldValue: '', newValue: '' }).where('action', '=', action).execute();
  }
  // An entry about a mail is known only by its address.
  for (const label of new Set(addresses)) {
    await entries
      .set({ label: '' })
      .where((where) => where.and({ subjectKind: 'mail', label }))
      .execute();
  }
  return addresses;
}

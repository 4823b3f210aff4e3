import type { Database } from '../database/open-database.ts';
import { eraseMailAbout, type Traces } from '../mail/mail-topics.ts';
import { forgetAttempts } from '../records/idempotency.ts';
import { forgetInAudit } from './forget-in-audit.ts';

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

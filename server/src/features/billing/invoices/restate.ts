import type { Database } from '../../../platform/database/open-database.ts';
import { ApiError } from '../../../platform/http/api-error.ts';
import { dropUnsentAbout } from '../../../platform/mail/mail-topics.ts';
import type { Act } from '../../../platform/records/act.ts';
import { todayOf } from '../../../platform/records/moment.ts';
import { nextVersion } from '../../../platform/records/versions.ts';
import type { InvoiceRecord } from './read-invoices.ts';
import { readInvoice } from './read-invoices.ts';

/** Its job ends the checkouts that ask for an amount which is no longer owed. */
export const staleCheckoutsJobName = 'staleCheckouts';

export function reminderTopic({ id }: { id: string }): string {
  return `reminder:${id}`;
}

export function refuseIfDraft({ status }: InvoiceRecord): void {
  if (status === 'draft') throw new ApiError(409, 'invoiceIsDraft', 'This invoice has not been issued yet.');
}

/** Call it after each change to an invoice's ledger, with the invoice as it was before. Gives it as it is now. */
export async function restate(transaction: Database, before: InvoiceRecord, act: Act): Promise<InvoiceRecord> {
  const after = await readInvoice(transaction, before.id, act);
  const owedBackSince = after.balanceCents < 0 ? (before.owedBackSince ?? act.now.toISOString()) : null;
  // The mail about this change says what is owed again, so the reminders that it has missed would only repeat that.
  const isReopened = after.status === 'open' && before.status !== 'open';

  await transaction
    .updateTable('invoices')
    .set({
      status: after.status,
      owedBackSince,
      remindedOn: isReopened ? todayOf(act) : undefined,
      version: nextVersion,
    })
    .where('id', '=', after.id)
    .execute();
  // One that still waits would name the old balance.
  if (after.balanceCents !== before.balanceCents) await dropUnsentAbout(transaction, reminderTopic(after));

  const checkouts = transaction.selectFrom('checkouts').select('id').where('invoiceId', '=', after.id);
  if (await checkouts.where('state', '=', 'open').executeTakeFirst()) act.runJobAfter(staleCheckoutsJobName);
  return { ...after, owedBackSince };
}

import { paymentDays } from '@brace/contract';
import { lockCompany } from '../../../identity/accounts/membership.ts';
import type { Database } from '../../../platform/database/open-database.ts';
import { takeNumber } from '../../../platform/records/counters.ts';
import { todayOf } from '../../../platform/records/moment.ts';
import { nextVersion } from '../../../platform/records/versions.ts';
import type { SiteConfig } from '../../../platform/settings/site-config.ts';
import { addDays } from '../../../platform/time/calendar-days.ts';
import type { PrintingAct } from '../documents/printing-writer.ts';
import { auditBilling } from '../records/billing-audit.ts';
import { invoiceNumbers } from '../records/document-numbers.ts';
import { invoiceSearchText, refuseIfIssued } from './drafts.ts';
import { mailInvoiceNews } from './invoice-mails.ts';
import { invoiceSheet } from './invoice-sheets.ts';
import type { InvoiceRecord } from './read-invoices.ts';
import { readInvoice } from './read-invoices.ts';

/** Under the office's lock, so that no other can take it. `firstInvoiceNumber` counts only for the first. */
async function nextInvoiceNumber(transaction: Database, { firstInvoiceNumber }: SiteConfig): Promise<number> {
  const { last } = await transaction
    .selectFrom('invoices')
    .select(({ fn }) => fn.max<number | null>('number').as('last'))
    .executeTakeFirstOrThrow();
  return last === null ? firstInvoiceNumber : last + 1;
}

/** Gives a draft its number and its days, freezes it with its PDF, and mails it. */
export async function issueInvoice(
  transaction: Database,
  draft: InvoiceRecord,
  act: PrintingAct,
): Promise<InvoiceRecord> {
  refuseIfIssued(draft);
  await lockCompany(transaction, draft.companyId);

  const number = await nextInvoiceNumber(transaction, act.site);
  const issuedOn = todayOf(act);
  const days = { issuedOn, dueOn: addDays(issuedOn, paymentDays) };
  const numbered = { ...draft, ...days, number: invoiceNumbers.format(number) };
  const pdf = await act.print(invoiceSheet(numbered, act.settings));

  await transaction
    .updateTable('invoices')
    .set({
      ...days,
      number,
      position: await takeNumber(transaction, 'invoicePositions'),
      status: 'open',
      issuer: JSON.stringify(draft.issuer),
      recipient: JSON.stringify(draft.recipient),
      note: draft.note,
      fileId: pdf.id,
      searchText: invoiceSearchText(numbered),
      version: nextVersion,
    })
    .where('id', '=', draft.id)
    .execute();

  const invoice = await readInvoice(transaction, draft.id, act);
  await mailInvoiceNews(transaction, invoice, { event: 'issued', attachments: [pdf] }, act);
  await auditBilling(transaction, 'invoiceIssued', invoice, { to: invoice.totalCents }, act);
  return invoice;
}

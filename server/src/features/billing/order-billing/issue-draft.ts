import { thousandths } from '@brace/contract';
import type { Database } from '../../../platform/database/open-database.ts';
import { ApiError } from '../../../platform/http/api-error.ts';
import type { PrintingAct } from '../documents/printing-writer.ts';
import { issueInvoice } from '../invoices/issue-invoice.ts';
import type { InvoiceRecord } from '../invoices/read-invoices.ts';
import { updateBalanceDraft } from './balance.ts';
import { saveTerms, standingInvoice } from './order-terms.ts';

/** A founder issues a draft. An order's deposit and its balance have to keep adding up to its price. */
export async function issueDraft(
  transaction: Database,
  draft: InvoiceRecord,
  act: PrintingAct,
): Promise<InvoiceRecord> {
  const { kind, orderId, taxPercent } = draft;

  if (orderId && kind === 'balance') {
    const deposit = await standingInvoice(transaction, orderId, 'deposit', act);
    if (deposit?.status === 'draft') {
      throw new ApiError(409, 'depositIsDraft', "The order's deposit is still a draft. Issue or discard that first.");
    }
  }

  const issued = await issueInvoice(transaction, draft, act);
  if (orderId && kind === 'deposit') {
    await saveTerms(transaction, orderId, { taxThousandths: thousandths(taxPercent) });
    await updateBalanceDraft(transaction, issued, act);
  }
  return issued;
}

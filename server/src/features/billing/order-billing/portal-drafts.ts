import { isDeepStrictEqual } from 'node:util';
import type { InvoiceKind, Language, NewLine, Order } from '@brace/contract';
import { thousandths } from '@brace/contract';
import type { Database } from '../../../platform/database/open-database.ts';
import type { Act } from '../../../platform/records/act.ts';
import type { Moment } from '../../../platform/records/moment.ts';
import { anyOrder } from '../../orders/index.ts';
import { changeDraft, discardDraft, storeDraft } from '../invoices/drafts.ts';
import type { InvoiceRecord } from '../invoices/read-invoices.ts';
import { allInvoices, issuedTo, readInvoices } from '../invoices/read-invoices.ts';
import { readBilledCompany } from '../records/billed-companies.ts';
import { pricedColumns } from '../records/priced-lines.ts';
import { saveTerms, termsOf } from './order-terms.ts';

// For a feature that keeps drafts true to its own records. Lock the office and the company first.

export type PortalDraft = InvoiceRecord;

interface Bill {
  kind: InvoiceKind;
  companyId: string;
  orderId: string | null;
  /** The one that it has already. */
  draft?: PortalDraft;
  contentIn(language: Language): { subject: string; lines: NewLine[] };
}

/** Those that the portal may still correct, since no founder has changed their lines. Oldest first. */
export function openDrafts(database: Database, companyId: string, kind: InvoiceKind, moment: Moment) {
  const own = allInvoices(database)
    .where('invoices.companyId', '=', companyId)
    .where('invoices.status', '=', 'draft')
    .where('kind', '=', kind)
    .where('isEdited', '=', 0);
  return readInvoices(database, own.orderBy('invoices.position'), moment);
}

/** Its order's. An emergency often has none that states a tax, and then takes that of the company's last invoice. */
async function taxFor(database: Database, { kind, companyId }: Bill, order?: Order): Promise<number> {
  if (order && (kind === 'retainer' || order.confirmedAt)) return (await termsOf(database, order.id)).taxPercent;

  const last = await issuedTo(database, companyId).orderBy('invoices.position', 'desc').limit(1).executeTakeFirst();
  return (last?.taxThousandths ?? 0) / 1000;
}

/** A founder has given a retainer's draft another tax, which holds for its later months too. */
export async function passTaxOn(transaction: Database, draft: PortalDraft, taxPercent: number | undefined, act: Act) {
  const { kind, orderId, companyId, position } = draft;
  if (kind !== 'retainer' || !orderId || taxPercent === undefined || taxPercent === draft.taxPercent) return;

  await saveTerms(transaction, orderId, { taxThousandths: thousandths(taxPercent) });
  for (const other of await openDrafts(transaction, companyId, kind, act)) {
    const follows = other.orderId === orderId && other.position > position && other.taxPercent !== taxPercent;
    if (follows) await changeDraft(transaction, other, { taxPercent }, act, false);
  }
}

/** Makes, corrects or discards the bill's draft. Gives its id, or nothing where there is nothing to pay. */
export async function saveDraft(transaction: Database, bill: Bill, act: Act): Promise<string | undefined> {
  const { kind, companyId, orderId, draft } = bill;
  const { language } = draft ?? (await readBilledCompany(transaction, companyId));
  const { subject, lines: allLines } = bill.contentIn(language);
  const lines = allLines.filter(({ unitCents }) => unitCents > 0);

  if (lines.length === 0) {
    if (draft) await discardDraft(transaction, draft, act);
    return undefined;
  }
  if (draft) {
    const isSame = isDeepStrictEqual(pricedColumns(lines, 0), pricedColumns(draft.lines, 0));
    if (!isSame) await changeDraft(transaction, { ...draft, subject }, { lines }, act, false);
    return draft.id;
  }

  const order = orderId ? await anyOrder(transaction, orderId) : undefined;
  const taxPercent = await taxFor(transaction, bill, order);
  return (await storeDraft(transaction, { kind, companyId, order, subject, language, lines, taxPercent }, act)).id;
}

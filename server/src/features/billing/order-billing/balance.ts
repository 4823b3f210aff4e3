import type { Language, NewLine, Offer, Order, OrderBilling, StaffOrder } from '@brace/contract';
import { sumsOf } from '@brace/contract';
import type { Database } from '../../../platform/database/open-database.ts';
import type { Act } from '../../../platform/records/act.ts';
import type { Moment } from '../../../platform/records/moment.ts';
import { anyOrder, titleIn, toCents } from '../../orders/index.ts';
import { changeDraft, discardDraft, storeDraft } from '../invoices/drafts.ts';
import type { InvoiceRecord } from '../invoices/read-invoices.ts';
import { readBilledCompany } from '../records/billed-companies.ts';
import { offerNumbers } from '../records/document-numbers.ts';
import { wordsIn } from '../words/words.ts';
import { lacksDeposit } from './deposit.ts';
import { acceptedChanges, invoicesOn, saveTerms, standingInvoice, termsOf } from './order-terms.ts';

// Lock the order before any of those that write.

type Change = Pick<Offer, 'id' | 'title' | 'language' | 'lines' | 'taxPercent'>;

/** The price and the accepted change requests, less what is uncredited of the deposit, all before tax. */
async function balanceLines(database: Database, order: Order, language: Language, moment: Moment): Promise<NewLine[]> {
  const t = wordsIn(language);
  const lines = [{ description: titleIn(language, order), unitCents: toCents(order.amount) }];

  for (const change of await acceptedChanges(database, order.id)) {
    if (change.isBilledApart) continue;
    const description = t('lines.change', { number: offerNumbers.format(change.number), title: change.title });
    lines.push({ description, unitCents: change.subtotalCents });
  }
  for (const { number, subtotalCents, creditNotes } of await invoicesOn(database, order.id, 'deposit', moment)) {
    const creditedCents = creditNotes.reduce((sum, { amountCents, taxCents }) => sum + amountCents - taxCents, 0);
    const description = t('lines.lessDeposit', { number: number ?? '' }).trim();
    lines.push({ description, unitCents: creditedCents - subtotalCents });
  }
  return lines.filter(({ unitCents }) => unitCents !== 0).map((line) => ({ ...line, quantity: 1 }));
}

/** No lines while work has not started, or there is a balance invoice that is not credited. */
async function unbilledLines(database: Database, order: Order, language: Language, moment: Moment): Promise<NewLine[]> {
  if (order.category === 'support' || !order.startedAt) return [];
  if (await standingInvoice(database, order.id, 'balance', moment)) return [];

  const lines = await balanceLines(database, order, language, moment);
  return sumsOf(lines, 0).subtotalCents > 0 ? lines : [];
}

export async function readOrderBilling(database: Database, order: StaffOrder, moment: Moment): Promise<OrderBilling> {
  const { taxPercent, isBilledByHand } = await termsOf(database, order.id);
  const changes = await acceptedChanges(database, order.id);
  const unbilled = await unbilledLines(database, order, order.client.language, moment);

  return {
    confirmedAt: order.confirmedAt,
    taxPercent,
    priceCents: toCents(order.amount),
    changesCents: changes.reduce((sum, change) => sum + change.subtotalCents, 0),
    unbilledCents: sumsOf(unbilled, 0).subtotalCents,
    isBilledByHand,
    lacksDeposit: await lacksDeposit(database, order, moment),
  };
}

/** Gives nothing where there is nothing to bill. */
export async function draftBalance(transaction: Database, order: StaffOrder, act: Act) {
  const { companyId } = order.client;
  const { language } = await readBilledCompany(transaction, companyId);
  const lines = await unbilledLines(transaction, order, language, act);
  await saveTerms(transaction, order.id, { isBalanceDrafted: 1 });
  if (lines.length === 0) return undefined;

  const { taxPercent } = await termsOf(transaction, order.id);
  const subject = titleIn(language, order);
  return storeDraft(transaction, { kind: 'balance', companyId, order, subject, language, lines, taxPercent }, act);
}

export async function draftBalanceOnce(transaction: Database, orderId: string, act: Act): Promise<void> {
  const { isBalanceDrafted, isBilledByHand } = await termsOf(transaction, orderId);
  if (!isBalanceDrafted && !isBilledByHand) await draftBalance(transaction, await anyOrder(transaction, orderId), act);
}

/** The final delivery was a mistake, so the real one has to draft the balance. */
export async function takeBackBalance(transaction: Database, orderId: string, act: Act): Promise<void> {
  await saveTerms(transaction, orderId, { isBalanceDrafted: 0 });
  const balance = await standingInvoice(transaction, orderId, 'balance', act);
  if (balance?.status === 'draft' && !balance.isEdited) await discardDraft(transaction, balance, act);
}

/** Also one that a founder has discarded. */
async function hasHadBalance(database: Database, orderId: string, moment: Moment): Promise<boolean> {
  const { isBalanceDrafted } = await termsOf(database, orderId);
  return isBalanceDrafted || (await standingInvoice(database, orderId, 'balance', moment)) !== undefined;
}

/** Without a deposit the price is taken to be billed elsewhere, which a change request that was agreed here is not. */
export async function billCompletedOrder(transaction: Database, order: StaffOrder, act: Act): Promise<void> {
  const deposits = await invoicesOn(transaction, order.id, 'deposit', act);
  if (deposits.length > 0) return draftBalanceOnce(transaction, order.id, act);
  if (await hasHadBalance(transaction, order.id, act)) return;

  for (const change of await acceptedChanges(transaction, order.id)) {
    if (!change.isBilledApart) await draftOwnInvoice(transaction, order, change, act);
  }
}

/** It waits for the balance, unless that has been drafted, will never be, or has another tax. */
export async function billAcceptedChange(
  transaction: Database,
  order: StaffOrder,
  change: Change,
  act: Act,
): Promise<void> {
  const { isBilledByHand, taxPercent } = await termsOf(transaction, order.id);
  const isEligible = order.category !== 'support' && order.status !== 'completed' && !isBilledByHand;
  const getsBalance = isEligible && !(await hasHadBalance(transaction, order.id, act));
  if (!getsBalance || taxPercent !== change.taxPercent) await draftOwnInvoice(transaction, order, change, act);
}

async function draftOwnInvoice(transaction: Database, order: StaffOrder, change: Change, act: Act): Promise<void> {
  const { title: subject, language, lines, taxPercent } = change;
  await transaction.updateTable('offers').set({ isBilledApart: 1 }).where('id', '=', change.id).execute();
  await storeDraft(
    transaction,
    { kind: 'change', companyId: order.client.companyId, order, subject, language, lines, taxPercent },
    act,
  );
}

/** After a change to an invoice. If it is a deposit, a balance that waits as the portal drafted it must follow. */
export async function updateBalanceDraft(
  transaction: Database,
  { kind, orderId }: InvoiceRecord,
  act: Act,
): Promise<void> {
  if (kind !== 'deposit' || !orderId) return;
  const draft = (await invoicesOn(transaction, orderId, 'balance', act)).find(({ status }) => status === 'draft');
  if (!draft || draft.isEdited) return;

  const lines = await balanceLines(transaction, await anyOrder(transaction, orderId), draft.language, act);
  const { taxPercent } = await termsOf(transaction, orderId);
  if (sumsOf(lines, 0).subtotalCents > 0) await changeDraft(transaction, draft, { lines, taxPercent }, act, false);
  else await discardDraft(transaction, draft, act);
}

import type { Confirmation, Invoice, StaffOrder } from '@brace/contract';
import { depositSums, formatCents, thousandths } from '@brace/contract';
import type { Database } from '../../../platform/database/open-database.ts';
import { ApiError } from '../../../platform/http/api-error.ts';
import type { Act } from '../../../platform/records/act.ts';
import type { Moment } from '../../../platform/records/moment.ts';
import { refuseIfChanged } from '../../../platform/records/versions.ts';
import { confirmOrder, lockOrder, mailOrderMembers, titleIn, toCents } from '../../orders/index.ts';
import type { PrintingAct } from '../documents/printing-writer.ts';
import { storeDraft } from '../invoices/drafts.ts';
import { issueInvoice } from '../invoices/issue-invoice.ts';
import type { InvoiceQuery } from '../invoices/read-invoices.ts';
import { readBilledCompany } from '../records/billed-companies.ts';
import { auditBilling } from '../records/billing-audit.ts';
import { plannedFacts } from '../words/formats.ts';
import { wordsIn } from '../words/words.ts';
import { saveTerms, standingInvoice, termsOf } from './order-terms.ts';

/** Sets the tax that the balance inherits, and drafts the deposit. Support and a free order have none. */
export async function draftDeposit(
  transaction: Database,
  order: StaffOrder,
  { taxPercent, language }: Pick<Invoice, 'taxPercent' | 'language'>,
  act: Act,
) {
  await saveTerms(transaction, order.id, { taxThousandths: thousandths(taxPercent) });
  const unitCents = depositSums(toCents(order.amount), 0).subtotalCents;
  if (order.category === 'support' || unitCents === 0) return undefined;

  const subject = titleIn(language, order);
  const description = wordsIn(language)('lines.deposit', {
    subject,
    price: formatCents(toCents(order.amount), language),
  });
  const lines = [{ description, quantity: 1, unitCents }];
  return storeDraft(
    transaction,
    { kind: 'deposit', companyId: order.client.companyId, order, subject, language, lines, taxPercent },
    act,
  );
}

/** The founder has seen the deposit beforehand, so it is issued at once. */
export async function confirmWithDeposit(
  transaction: Database,
  orderNumber: string,
  wish: Confirmation,
  act: PrintingAct,
): Promise<void> {
  const { startsOn = null, endsOn = null, taxPercent = 0, version } = wish;
  const order = await lockOrder(transaction, orderNumber, act.now);
  refuseIfChanged(order, version);

  await confirmOrder(transaction, order, { plannedStartOn: startsOn, plannedEndOn: endsOn }, act.now);
  const subject = { id: order.orderNumber, number: order.orderNumber, clientId: order.client.id };
  await auditBilling(transaction, 'orderConfirmed', subject, { to: toCents(order.amount) }, act);

  await mailOrderMembers(
    transaction,
    order,
    act,
    (language) => {
      const t = wordsIn(language);
      return {
        heading: t('mail.confirmed.heading', { orderNumber: order.orderNumber }),
        paragraphs: [t(order.category === 'support' ? 'mail.confirmed.supportText' : 'mail.confirmed.text')],
        facts: plannedFacts(language, { startsOn, endsOn }),
      };
    },
    { statesPrice: true },
  );

  const { language } = await readBilledCompany(transaction, order.client.companyId);
  const deposit = await draftDeposit(transaction, order, { taxPercent, language }, act);
  if (deposit) await issueInvoice(transaction, deposit, act);
}

/** Its deposit has been credited in full or discarded, and no balance has been issued without it. */
export async function lacksDeposit(database: Database, order: StaffOrder, moment: Moment): Promise<boolean> {
  const { id, confirmedAt, status, category, amount } = order;
  if (!confirmedAt || status === 'cancelled' || category === 'support' || amount === 0) return false;
  if (await standingInvoice(database, id, 'deposit', moment)) return false;

  const balance = await standingInvoice(database, id, 'balance', moment);
  return !balance || balance.status === 'draft';
}

/** In place of one that was wrong. A free-standing invoice would not be taken off the balance. */
export async function draftDepositAgain(transaction: Database, order: StaffOrder, act: Act) {
  const { taxPercent } = await termsOf(transaction, order.id);
  const { language } = await readBilledCompany(transaction, order.client.companyId);
  const isLacking = await lacksDeposit(transaction, order, act);

  const draft = isLacking && (await draftDeposit(transaction, order, { taxPercent, language }, act));
  if (!draft) throw new ApiError(409, 'noDepositToBill', 'This order has its deposit invoice, or needs none.');
  return draft;
}

export function ordersAwaitingDeposit(database: Database) {
  return database
    .selectFrom('invoices')
    .select('orderId')
    .where('invoices.status', 'in', ['draft', 'open'])
    .where('kind', '=', 'deposit')
    .$asScalar();
}

/** Those that cancelling their order would credit. */
export function unearnedDeposits(among: InvoiceQuery): InvoiceQuery {
  return among
    .where('kind', '=', 'deposit')
    .where('invoices.status', '!=', 'credited')
    .where('orders.startedAt', 'is', null);
}

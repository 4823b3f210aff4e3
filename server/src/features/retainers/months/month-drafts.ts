import type { Language, NewLine } from '@brace/contract';
import { extraMinutesOf, formatMinutes } from '@brace/contract';
import type { Database } from '../../../platform/database/open-database.ts';
import type { Act } from '../../../platform/records/act.ts';
import type { PortalDraft } from '../../billing/index.ts';
import { openDrafts, saveDraft } from '../../billing/index.ts';
import { tierIn } from '../../orders/index.ts';
import { markTime, minutesOf, notDrafted } from '../records/drafted-time.ts';
import type { TimeRow } from '../records/retainer-rows.ts';
import { periodIn, timeLine } from '../words/formats.ts';
import { wordsIn } from '../words/words.ts';
import type { Month, RetainerRecord } from './read-retainers.ts';
import { isInMonth } from './read-retainers.ts';

/** An invoice that can still change. */
interface Bill {
  /** The month whose fee it has. Without one it has only extra hours. */
  month?: Month;
  draft?: PortalDraft;
}

/** The entries of an earlier month that a bill settles. */
interface Settlement {
  month: Month;
  entries: TimeRow[];
}

function feeLine(language: Language, { project }: RetainerRecord, month: Month): NewLine {
  const description = wordsIn(language)('lines.fee', {
    project,
    tier: tierIn(language, { tier: month.tier, isCustom: false }),
    period: periodIn(language, month.periodStart, month.periodEnd),
  });
  return { description, quantity: 1, unitCents: month.priceCents };
}

/** It states the sum and never a note, since the bookkeeper who gets it may not see the work. */
function extraLines(language: Language, { month, entries }: Settlement): NewLine[] {
  const settledBefore = extraMinutesOf({ ...month, usedMinutes: month.usedMinutes - minutesOf(entries) });
  const minutes = extraMinutesOf(month) - settledBefore;
  if (minutes === 0) return [];

  const reason = wordsIn(language)(settledBefore > 0 ? 'lines.furtherExtra' : 'lines.extra', {
    period: periodIn(language, month.periodStart, month.periodEnd),
    used: formatMinutes(month.usedMinutes, language),
    included: formatMinutes(month.includedMinutes, language),
    earlier: formatMinutes(settledBefore, language),
  });
  return [timeLine(language, reason, minutes, month)];
}

function contentOf(language: Language, retainer: RetainerRecord, { month }: Bill, settlements: Settlement[]) {
  const t = wordsIn(language);
  const extras = settlements.flatMap((settlement) => extraLines(language, settlement));
  if (!month) return { subject: t('subjects.extra', { project: retainer.project }), lines: extras };

  const subject = t('subjects.month', { period: periodIn(language, month.periodStart, month.periodEnd) });
  return { subject, lines: [feeLine(language, retainer, month), ...extras] };
}

/** In the order of their months. A retainer that has ended has no next month, so its extra hours get a bill of their own. */
function billsOf({ months, hasEnded }: RetainerRecord, drafts: PortalDraft[], newPositions: number[]): Bill[] {
  const bills = months.flatMap((month): Bill[] => {
    const draft = drafts.find(({ id }) => id === month.invoiceId);
    return draft || newPositions.includes(month.position) ? [{ month, draft }] : [];
  });
  const withoutFee = drafts.find((draft) => bills.every((bill) => bill.draft !== draft));
  return hasEnded ? [...bills, { draft: withoutFee }] : bills;
}

/**
 * Drafts the fees of the new months, and makes all of the retainer's open drafts true to its time. Whatever no invoice
 * has settled goes on the first bill after its month, so a late entry needs no rule of its own.
 */
export async function draftMonths(transaction: Database, retainer: RetainerRecord, newPositions: number[], act: Act) {
  const { id: orderId, companyId } = retainer;
  const drafts = (await openDrafts(transaction, companyId, 'retainer', act)).filter((each) => each.orderId === orderId);
  const bills = billsOf(retainer, drafts, newPositions);

  const entries = await transaction.selectFrom('timeEntries').selectAll().where('retainerId', '=', orderId).execute();
  const unsettled = entries.filter(
    ({ isDrafted, invoiceId }) => !isDrafted || drafts.some(({ id }) => id === invoiceId),
  );
  const settlements = retainer.months.map((month) => ({
    month,
    entries: unsettled.filter(({ workedOn }) => isInMonth(month, workedOn)),
    bill: bills.find((bill) => !bill.month || bill.month.position > month.position),
  }));

  for (const { entries: waiting } of settlements.filter(({ bill }) => !bill)) {
    await markTime(transaction, waiting, notDrafted);
  }
  for (const bill of bills) {
    const own = settlements.filter((settlement) => settlement.bill === bill);
    const contentIn = (language: Language) => contentOf(language, retainer, bill, own);
    const invoiceId = await saveDraft(transaction, { kind: 'retainer', companyId, orderId, ...bill, contentIn }, act);

    const counted = own.flatMap((settlement) => settlement.entries);
    await markTime(transaction, counted, invoiceId ? { isDrafted: 1, invoiceId } : notDrafted);
    if (bill.month && !bill.draft && invoiceId) await noteInvoice(transaction, bill.month, invoiceId);
  }
}

async function noteInvoice(transaction: Database, { orderId, position }: Month, invoiceId: string): Promise<void> {
  await transaction
    .updateTable('retainerMonths')
    .set({ invoiceId })
    .where((where) => where.and({ orderId, position }))
    .execute();
}

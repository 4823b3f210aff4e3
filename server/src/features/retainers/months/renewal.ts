import type { StaffOrder } from '@brace/contract';
import { thePortal } from '../../../identity/writes/callers.ts';
import { writeEach } from '../../../identity/writes/write-each.ts';
import type { Database } from '../../../platform/database/open-database.ts';
import type { Dependencies } from '../../../platform/dependencies.ts';
import type { Job } from '../../../platform/jobs/job-runner.ts';
import type { Act } from '../../../platform/records/act.ts';
import { momentOf, todayOf } from '../../../platform/records/moment.ts';
import { endOfDay } from '../../../platform/time/calendar-days.ts';
import { minuteMs } from '../../../platform/time/clock.ts';
import { closeOpenDelivery } from '../../deliveries/index.ts';
import { completeOrder, completeSteps, lockOrder, moveToTier } from '../../orders/index.ts';
import { auditRetainer } from '../records/retainer-audit.ts';
import { wordsIn } from '../words/words.ts';
import { draftMonths } from './month-drafts.ts';
import type { RetainerRecord } from './read-retainers.ts';
import { allRetainers, readRetainer, readRetainers } from './read-retainers.ts';

// Take the office's lock before any of these. Under it each reads the retainer anew, so a month is stored only once.

/**
 * Stores the months that have begun, brings the drafts up to date, and completes an order whose last day has passed.
 * Only the start bills the first month. Otherwise that began before the portal counted months.
 */
export async function catchUp(transaction: Database, orderId: string, act: Act, { isStart = false } = {}) {
  const order = await lockOrder(transaction, orderId, act.now);
  const retainer = await readRetainer(transaction, orderId, act);
  const { due, months, endsOn } = retainer;

  if (due.length > 0) await storeDueMonths(transaction, retainer);
  const toBill = isStart || due.length < months.length ? due : [];
  await draftMonths(
    transaction,
    retainer,
    toBill.map(({ position }) => position),
    act,
  );
  if (endsOn && retainer.hasEnded && order.status === 'inProgress') await complete(transaction, orderId, endsOn, act);
}

async function storeDueMonths(transaction: Database, { id, due, months, current }: RetainerRecord): Promise<void> {
  await transaction.insertInto('retainerMonths').values(due).execute();

  const lastStored = months.at(-due.length - 1);
  if (!lastStored || lastStored.tier === current.tier) return;
  await moveToTier(transaction, id, { tier: current.tier, amountCents: current.priceCents });
  await transaction
    .updateTable('retainers')
    .set({ nextTier: null, nextPriceCents: null })
    .where('orderId', '=', id)
    .execute();
}

async function complete(transaction: Database, orderId: string, endsOn: string, act: Act): Promise<void> {
  const order = await lockOrder(transaction, orderId, act.now);
  // It is the calendar's doing, whoever's call has noticed it.
  const byItself = { ...act, actor: undefined };
  const acceptedAt = endOfDay(endsOn, act.site.timeZone);

  await closeOpenDelivery(transaction, order, 'completed', byItself);
  await completeOrder(
    transaction,
    order,
    { acceptedAt, cause: (language) => [wordsIn(language)('mail.ended')] },
    byItself,
  );
  await completeSteps(transaction, order, acceptedAt);
  await auditRetainer(transaction, 'retainerEnded', order, { to: endsOn }, byItself);
}

export async function startRetainer(transaction: Database, { id, category }: StaffOrder, act: Act): Promise<void> {
  if (category !== 'support') return;
  await transaction.insertInto('retainers').values({ orderId: id }).execute();
  await catchUp(transaction, id, act, { isStart: true });
}

/** A founder has completed or cancelled the order. Its month stays billed in full, and has all of its hours. */
export async function endAtOnce(transaction: Database, { id }: StaffOrder, act: Act): Promise<void> {
  const own = transaction.selectFrom('retainers').select('endsOn').where('orderId', '=', id);
  const retainer = await own.executeTakeFirst();
  if (!retainer) return;

  const today = todayOf(act);
  const endsOn = retainer.endsOn && retainer.endsOn < today ? retainer.endsOn : today;
  await transaction.updateTable('retainers').set({ endsOn }).where('orderId', '=', id).execute();
  await catchUp(transaction, id, act);
}

export const renewalJob: Job<Dependencies> = {
  name: 'retainerMonths',
  everyMs: minuteMs,

  async run(dependencies, log) {
    const { database } = dependencies;
    const running = allRetainers(database).where('status', '=', 'inProgress').orderBy('number');
    const retainers = await readRetainers(database, running, momentOf(dependencies));

    const behind = retainers.filter(({ due, hasEnded }) => due.length > 0 || hasEnded);
    await writeEach(
      dependencies,
      log,
      behind,
      (transaction, { id }, act) => catchUp(transaction, id, act),
      thePortal(log),
    );
  },
};

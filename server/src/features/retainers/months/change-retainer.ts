import type { StaffOrder, TierChange } from '@brace/contract';
import type { Updateable } from 'kysely';
import type { Database } from '../../../platform/database/open-database.ts';
import type { Tables } from '../../../platform/database/tables.ts';
import { ApiError, fieldRefusal } from '../../../platform/http/api-error.ts';
import type { Account } from '../../../platform/records/account.ts';
import type { Act } from '../../../platform/records/act.ts';
import type { Side } from '../../../platform/records/side.ts';
import { anyOrder, orderFor, toCents } from '../../orders/index.ts';
import { auditRetainer } from '../records/retainer-audit.ts';
import type { RetainerRecord } from './read-retainers.ts';
import { readRetainer } from './read-retainers.ts';
import { catchUp } from './renewal.ts';
import { mailChange } from './retainer-mails.ts';

// Each names the wanted result, so a repeat changes nothing and mails nobody.

export interface Running {
  order: StaffOrder;
  retainer: RetainerRecord;
}

/** It catches up first, so that a change never reaches into a month that has begun. */
export async function lockRunning(transaction: Database, side: Side, orderNumber: string, act: Act<Account>) {
  const { id } = await orderFor(transaction, side, act.actor, orderNumber);
  if ((await readRetainer(transaction, id, act)).hasEnded) {
    throw new ApiError(409, 'retainerEnded', 'This retainer has ended. Order support again to start a new one.');
  }

  await catchUp(transaction, id, act);
  return { order: await anyOrder(transaction, id), retainer: await readRetainer(transaction, id, act) };
}

async function save(transaction: Database, { id }: StaffOrder, changes: Updateable<Tables['retainers']>) {
  await transaction.updateTable('retainers').set(changes).where('orderId', '=', id).execute();
}

export async function endAfterMonth(transaction: Database, { order, retainer }: Running, act: Act): Promise<void> {
  if (retainer.endsOn) return;
  const endsOn = retainer.current.periodEnd;

  await save(transaction, order, { endsOn });
  await mailChange(transaction, order, { event: 'ending', day: endsOn }, act);
  await auditRetainer(transaction, 'retainerEnding', order, { to: endsOn }, act);
}

export async function resume(transaction: Database, { order, retainer }: Running, act: Act): Promise<void> {
  if (!retainer.endsOn) return;

  await save(transaction, order, { endsOn: null });
  const { renewsOn, next, current } = await readRetainer(transaction, order.id, act);
  await mailChange(transaction, order, { event: 'resumed', day: renewsOn ?? '', terms: next ?? current }, act);
  await auditRetainer(transaction, 'retainerResumed', order, {}, act);
}

export async function chooseTier(transaction: Database, { order, retainer }: Running, wish: TierChange, act: Act) {
  const { current, next, renewsOn } = retainer;
  if (!renewsOn) throw new ApiError(409, 'retainerEnding', 'This retainer ends with this month. Resume it first.');

  const { tier } = wish;
  const before = next ?? current;
  if (tier === before.tier) return;

  // Going back to the current tier keeps its price, which an offer may have set.
  const isBack = tier === current.tier;
  const priceCents = isBack ? current.priceCents : toCents(act.site.prices[tier]);
  if ((wish.priceCents ?? priceCents) !== priceCents) throw fieldRefusal('priceCents', 'priceChanged', 409);

  await save(
    transaction,
    order,
    isBack ? { nextTier: null, nextPriceCents: null } : { nextTier: tier, nextPriceCents: priceCents },
  );
  await mailChange(transaction, order, { event: 'tier', day: renewsOn, terms: { tier, priceCents } }, act);
  await auditRetainer(
    transaction,
    'tierChosen',
    order,
    { from: String(before.priceCents), to: String(priceCents) },
    act,
  );
}

import { randomUUID } from 'node:crypto';
import {
  canAgreePrice,
  nextStatuses,
  type OrderStatus,
  type orderChange,
  type StaffOrder,
  type UnfinishedStepChoice,
} from '@brace/contract';
import type { Updateable } from 'kysely';
import type * as z from 'zod/mini';
import type { Database } from '../../platform/database/open-database.ts';
import type { Tables } from '../../platform/database/tables.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { Act } from '../../platform/records/act.ts';
import { nextVersion, refuseIfChanged } from '../../platform/records/versions.ts';
import { boardTemplate } from './board-templates.ts';
import { type Cancellation, markCancelled } from './cancel-order.ts';
import { completeOrder } from './complete-order.ts';
import { completeSteps, removeUnfinishedSteps } from './edit-board.ts';
import { lockOrder } from './locked-order.ts';
import { auditOrder } from './order-audit.ts';
import type { OrderHooks } from './order-hooks.ts';
import { latestAuthorisation } from './order-progress.ts';
import { toCents } from './order-values.ts';
import { mailAgreedPrice, mailCancellation, mailProgress } from './progress-mails.ts';
import { pendingSupportFor, siteOf } from './support-orders.ts';

export async function changeOrder(
  transaction: Database,
  orderNumber: string,
  { status, amount, reason, unfinishedSteps = 'complete', version }: z.infer<typeof orderChange>,
  hooks: OrderHooks,
  act: Act,
): Promise<void> {
  const order = await lockOrder(transaction, orderNumber, act.now);
  refuseIfChanged(order, version);
  if (status) refuseForbiddenMove(order, status);
  const isEnd = status === 'completed' || status === 'cancelled';
  if (isEnd) await hooks.beforeEnd(transaction, order, status, act);

  if (amount !== undefined) await agreePrice(transaction, order, amount, act);
  else if (status === 'inProgress') await startOrder(transaction, order, act);
  else if (status === 'completed') await complete(transaction, order, unfinishedSteps, act);
  else await cancel(transaction, order, reason, act);

  if (status === 'inProgress') await hooks.afterStart(transaction, order, act);
  if (isEnd) await hooks.afterEnd(transaction, order, act);
  if (status === 'completed') await hooks.afterComplete(transaction, order, act);
  if (status === 'cancelled') hooks.afterCancel(act);
}

function refuseForbiddenMove(order: StaffOrder, status: OrderStatus): void {
  if (nextStatuses[order.status].includes(status)) return;
  throw new ApiError(409, 'forbiddenMove', `An order that is ${order.status} cannot become ${status}.`);
}

async function agreePrice(transaction: Database, order: StaffOrder, amount: number, act: Act): Promise<void> {
  if (!canAgreePrice(order)) {
    throw new ApiError(
      409,
      'priceNotOpen',
      'Only a pending order with a minimum price has one to agree on, until it is confirmed.',
    );
  }
  // A repeated request finds the price set already.
  if (order.isPriceAgreed && order.amount === amount) return;

  await save(transaction, order, { amountCents: toCents(amount), isPriceAgreed: 1 });
  await mailAgreedPrice(transaction, { ...order, amount, isPriceAgreed: true }, act);
  await auditOrder(transaction, order, { action: 'priceSet', from: String(order.amount), to: String(amount) }, act);
}

export async function startOrder(transaction: Database, order: StaffOrder, act: Act): Promise<void> {
  if (order.category === 'pentest' && !(await latestAuthorisation(transaction, order.id))) {
    throw new ApiError(409, 'notAuthorised', 'The client has not yet listed the targets and authorised their test.');
  }
  if (order.category === 'support') await refuseIfSiteCancelled(transaction, order);
  await save(transaction, order, { status: 'inProgress', startedAt: act.now.toISOString() });

  const steps = boardTemplate(order.category, order.client.language).map((step, position) => ({
    ...step,
    id: randomUUID(),
    orderId: order.id,
    position,
    status: position === 0 ? ('inProgress' as const) : ('notStarted' as const),
  }));
  await transaction.insertInto('orderSteps').values(steps).execute();

  await mailProgress(transaction, 'started', order, act);
  await auditOrder(transaction, order, { action: 'orderStarted' }, act);
}

async function refuseIfSiteCancelled(database: Database, order: StaffOrder): Promise<void> {
  const website = await siteOf(database, order);
  if (website?.status === 'cancelled') {
    throw new ApiError(409, 'siteCancelled', 'The website that this support is for has been cancelled.');
  }
}

async function complete(transaction: Database, order: StaffOrder, choice: UnfinishedStepChoice, act: Act) {
  await completeOrder(transaction, order, { acceptedAt: act.now }, act);
  if (choice === 'complete') await completeSteps(transaction, order, act.now);
  if (choice === 'remove') await removeUnfinishedSteps(transaction, order, act);

  await auditOrder(transaction, order, { action: 'orderCompleted' }, act);
}

async function cancel(transaction: Database, order: StaffOrder, reason: string, act: Act): Promise<void> {
  async function withdraw(withdrawn: StaffOrder, cancellation: Cancellation): Promise<void> {
    await markCancelled(transaction, withdrawn, cancellation, act.now);
    await mailCancellation(transaction, withdrawn, cancellation, act);
    await auditOrder(transaction, withdrawn, { action: 'orderCancelled' }, act);
  }

  await withdraw(order, { cancellationReason: reason });
  for (const { id } of await pendingSupportFor(transaction, order)) {
    await withdraw(await lockOrder(transaction, id, act.now), { cancelledWith: order.orderNumber });
  }
}

async function save(transaction: Database, { id }: StaffOrder, changes: Updateable<Tables['orders']>): Promise<void> {
  await transaction
    .updateTable('orders')
    .set({ ...changes, version: nextVersion })
    .where('id', '=', id)
    .execute();
}

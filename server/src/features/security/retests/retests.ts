import { randomUUID } from 'node:crypto';
import type { StaffOrder } from '@brace/contract';
import type { Database } from '../../../platform/database/open-database.ts';
import { ApiError } from '../../../platform/http/api-error.ts';
import { type Account, fullName } from '../../../platform/records/account.ts';
import type { Act } from '../../../platform/records/act.ts';
import { completeRetestStep } from '../../orders/index.ts';
import { auditTest } from '../records/security-audit.ts';
import { tellFounders, tellMembers } from '../records/security-mails.ts';
import { guardFindings, lockStartedTest, refuseIfCancelled, saveTest } from '../records/test-access.ts';

/** Newest first. */
export function retestsOf(database: Database, orderId: string) {
  return database
    .selectFrom('retests')
    .selectAll()
    .where('orderId', '=', orderId)
    .orderBy('position', 'desc')
    .execute();
}

export async function openRetestOf(database: Database, orderId: string) {
  return (await retestsOf(database, orderId)).find(({ finishedAt }) => !finishedAt);
}

export async function requestRetest(transaction: Database, orderNumber: string, message: string, act: Act<Account>) {
  const { order, test } = await lockStartedTest(transaction, 'client', orderNumber, act);
  await guardFindings(transaction, order, act.actor);
  refuseIfCancelled(order);
  const position = (await retestsOf(transaction, order.id)).length;
  if (position >= test.allowedRetests) {
    throw new ApiError(409, 'retestUsed', 'The re-test has been requested already. The agency can grant another.');
  }

  // One that has been granted may be asked for before the founders have closed the last.
  await closeOpenRetest(transaction, order, act);
  const id = randomUUID();
  await transaction
    .insertInto('retests')
    .values({
      id,
      orderId: order.id,
      position,
      message,
      requestedBy: fullName(act.actor),
      requestedAt: act.now.toISOString(),
    })
    .execute();
  await tellFounders(transaction, 'retestRequested', order, act);
  return { id };
}

/** It leaves the client with one, so two founders who both grant it do not give two. */
export async function grantRetest(transaction: Database, orderNumber: string, act: Act<Account>): Promise<void> {
  const { order, test } = await lockStartedTest(transaction, 'staff', orderNumber, act);
  refuseIfCancelled(order);
  const used = (await retestsOf(transaction, order.id)).length;
  if (used < test.allowedRetests) return;

  await saveTest(transaction, order.id, { allowedRetests: used + 1 });
  await tellMembers(transaction, 'retestGranted', order, act);
  await auditTest(transaction, 'retestGranted', order, act);
}

function changeOfOpenRetest(transaction: Database, order: StaffOrder) {
  return transaction.updateTable('retests').where('orderId', '=', order.id).where('finishedAt', 'is', null);
}

/** From then on, the next report finishes the re-test. */
export async function noteVerdict(transaction: Database, order: StaffOrder): Promise<void> {
  await changeOfOpenRetest(transaction, order).set({ hasVerdict: 1 }).execute();
}

async function closeOpenRetest(transaction: Database, order: StaffOrder, { now }: Act): Promise<void> {
  await changeOfOpenRetest(transaction, order).set({ finishedAt: now.toISOString() }).execute();
}

export async function finishRetest(transaction: Database, order: StaffOrder, act: Act): Promise<void> {
  await closeOpenRetest(transaction, order, act);
  await completeRetestStep(transaction, order, act.now);
  await auditTest(transaction, 'retestFinished', order, act);
}

/** For a test whose findings were never in the portal. */
export async function finishWithoutReport(transaction: Database, orderNumber: string, act: Act<Account>) {
  const { order } = await lockStartedTest(transaction, 'staff', orderNumber, act);
  if (!(await openRetestOf(transaction, order.id))) return;

  await finishRetest(transaction, order, act);
  await tellMembers(transaction, 'retestFinished', order, act);
}

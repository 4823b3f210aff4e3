import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { maxSteps, type NewStep, type StaffOrder, type StepChange, type StepOrder } from '@brace/contract';
import type { Database } from '../../platform/database/open-database.ts';
import { ApiError, invalidFields } from '../../platform/http/api-error.ts';
import type { Act } from '../../platform/records/act.ts';
import { forgetAttempts } from '../../platform/records/idempotency.ts';
import { editConflict, nextVersion, refuseIfChanged } from '../../platform/records/versions.ts';
import { retestTitles } from './board-templates.ts';
import { lockOrder } from './locked-order.ts';
import { type AuditedOrderChange, auditOrder } from './order-audit.ts';
import { readSteps } from './order-progress.ts';

type Step = Awaited<ReturnType<typeof readSteps>>[number];

interface StepAddress {
  orderNumber: string;
  id: string;
}

export async function addStep(transaction: Database, orderNumber: string, step: NewStep, act: Act) {
  const { order, steps } = await lockBoard(transaction, orderNumber, act.now);
  if (steps.length >= maxSteps) throw new ApiError(409, 'tooManySteps', `A board can have at most ${maxSteps} steps.`);

  const id = randomUUID();
  await transaction
    .insertInto('orderSteps')
    .values({ ...step, id, orderId: order.id, position: steps.length, status: 'notStarted' })
    .execute();
  await auditOrder(transaction, order, { action: 'stepAdded', label: step.title }, act);
  return { id };
}

export async function changeStep(transaction: Database, address: StepAddress, change: StepChange, act: Act) {
  const { order, steps, step, others } = await lockStep(transaction, address, change.version, act.now);
  const { title = step.title, description = step.description, status = step.status } = change;
  const oldPosition = steps.indexOf(step);
  const position = Math.min(change.position ?? oldPosition, others.length);

  const entries: AuditedOrderChange[] = [];
  if (title !== step.title || description !== step.description) {
    entries.push({ action: 'stepEdited', from: step.title, to: title });
  }
  if (status !== step.status) entries.push({ action: 'stepMoved', from: step.status, to: status });
  if (position !== oldPosition) {
    entries.push({ action: 'stepReordered', from: String(oldPosition + 1), to: String(position + 1) });
    await arrange(transaction, others.toSpliced(position, 0, step));
  }
  if (entries.length === 0) return;

  const completedAt = status === 'completed' ? (step.completedAt ?? act.now.toISOString()) : null;
  await transaction
    .updateTable('orderSteps')
    .set({ title, description, status, completedAt, version: nextVersion })
    .where('id', '=', step.id)
    .execute();
  for (const entry of entries) await auditOrder(transaction, order, { ...entry, label: title }, act);
}

export async function removeStep(
  transaction: Database,
  address: StepAddress,
  version: number | undefined,
  act: Act,
): Promise<void> {
  const { order, step, others } = await lockStep(transaction, address, version, act.now);
  await deleteStep(transaction, order, step, act);
  await arrange(transaction, others);
}

/** It names the whole result, so a repeat changes nothing, and two founders cannot mix their orders into a third. */
export async function reorderSteps(transaction: Database, orderNumber: string, wish: StepOrder, act: Act) {
  const { order, steps } = await lockBoard(transaction, orderNumber, act.now);
  const currentIds = steps.map(({ id }) => id);
  if (isDeepStrictEqual(wish.stepIds, currentIds)) return;
  if (!isDeepStrictEqual(wish.seenStepIds, currentIds)) throw editConflict();
  if (!isDeepStrictEqual(wish.stepIds.toSorted(), currentIds.toSorted())) throw invalidFields({ stepIds: 'invalid' });

  const moves = steps.map((step, from) => ({ step, from, to: wish.stepIds.indexOf(step.id) }));
  await arrange(
    transaction,
    moves.toSorted((first, second) => first.to - second.to).map(({ step }) => step),
  );

  // The step that went furthest is the one that was moved. The others only made room.
  const distance = ({ from, to }: { from: number; to: number }) => Math.abs(to - from);
  const { step, from, to } = moves.reduce((furthest, move) => (distance(move) > distance(furthest) ? move : furthest));
  const change = { label: step.title, from: String(from + 1), to: String(to + 1) };
  await auditOrder(transaction, order, { action: 'stepReordered', ...change }, act);
}

function completingSteps(transaction: Database, order: StaffOrder, now: Date) {
  return transaction
    .updateTable('orderSteps')
    .set({ status: 'completed', completedAt: now.toISOString(), version: nextVersion })
    .where('orderId', '=', order.id)
    .where('status', '!=', 'completed');
}

export async function completeSteps(transaction: Database, order: StaffOrder, now: Date): Promise<void> {
  await completingSteps(transaction, order, now).execute();
}

/** For an acceptance. A test's re-test may come weeks later, or never. */
export async function completeDeliveredSteps(transaction: Database, order: StaffOrder, now: Date): Promise<void> {
  const steps = completingSteps(transaction, order, now);
  await (order.category === 'pentest' ? steps.where('title', 'not in', retestTitles) : steps).execute();
}

export async function completeRetestStep(transaction: Database, order: StaffOrder, now: Date): Promise<void> {
  await completingSteps(transaction, order, now).where('title', 'in', retestTitles).execute();
}

export async function removeUnfinishedSteps(transaction: Database, order: StaffOrder, act: Act): Promise<void> {
  for (const step of await readSteps(transaction, order.id)) {
    if (step.status !== 'completed') await deleteStep(transaction, order, step, act);
  }
}

async function deleteStep(transaction: Database, order: StaffOrder, step: Step, act: Act): Promise<void> {
  await transaction.deleteFrom('orderSteps').where('id', '=', step.id).execute();
  await forgetAttempts(transaction, step.id);
  await auditOrder(transaction, order, { action: 'stepRemoved', label: step.title }, act);
}

async function lockBoard(transaction: Database, orderNumber: string, now: Date) {
  const order = await lockOrder(transaction, orderNumber, now);
  if (order.status !== 'inProgress') {
    throw new ApiError(409, 'orderNotInProgress', 'The board can only be changed while work is in progress.');
  }
  return { order, steps: await readSteps(transaction, order.id) };
}

async function lockStep(transaction: Database, address: StepAddress, version: number | undefined, now: Date) {
  const { order, steps } = await lockBoard(transaction, address.orderNumber, now);
  const step = steps.find(({ id }) => id === address.id);
  if (!step) throw new ApiError(404, 'notFound', 'There is no such step.');
  refuseIfChanged(step, version);
  return { order, steps, step, others: steps.filter((other) => other !== step) };
}

/** Leaves the versions alone: a step that only makes room is still the one that the other founder is editing. */
async function arrange(transaction: Database, steps: Step[]): Promise<void> {
  for (const [position, { id }] of steps.entries()) {
    await transaction.updateTable('orderSteps').set({ position }).where('id', '=', id).execute();
  }
}

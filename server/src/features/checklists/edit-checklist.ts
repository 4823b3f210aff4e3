import { randomUUID } from 'node:crypto';
import { type ChecklistItemChange, hasOrderEnded, maxChecklistItems, type StaffOrder } from '@brace/contract';
import type { AuditActions } from '../../platform/audit/audit-trail.ts';
import type { Database } from '../../platform/database/open-database.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { Account } from '../../platform/records/account.ts';
import { fullName } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';
import { nextPosition } from '../../platform/records/positions.ts';
import type { Side } from '../../platform/records/side.ts';
import { lockOrder, lockOrderOf, mailOrderFounders, mailOrderMembers, orderAuditor } from '../orders/index.ts';
import { readChecklist } from './checklist-queries.ts';
import { wordsIn } from './words.ts';

export const checklistActions = {
  checklistItemAdded: { subjectKind: 'order', apiLevel: 10 },
  checklistItemEdited: { subjectKind: 'order', apiLevel: 10 },
  checklistItemRemoved: { subjectKind: 'order', apiLevel: 10 },
} satisfies AuditActions;

const audit = orderAuditor(checklistActions);

const notFound = () => new ApiError(404, 'notFound', 'There is no such checklist item.');

function refuseIfEnded(order: StaffOrder): void {
  if (!hasOrderEnded(order)) return;
  throw new ApiError(409, 'orderEnded', 'This order has ended, so its checklist can no longer be changed.');
}

async function lockItem(transaction: Database, side: Side, id: string, act: Act<Account>) {
  const order = await lockOrderOf(transaction, side, { table: 'checklistItems', id, notFound }, act);
  refuseIfEnded(order);

  const items = await readChecklist(transaction, order.id);
  const item = items.find((each) => each.id === id);
  if (!item) throw notFound();
  return { order, item, others: items.filter((other) => other !== item) };
}

export async function addItems(transaction: Database, orderNumber: string, titles: string[], act: Act): Promise<void> {
  const order = await lockOrder(transaction, orderNumber, act.now);
  refuseIfEnded(order);
  if ((await readChecklist(transaction, order.id)).length + titles.length > maxChecklistItems) {
    throw new ApiError(409, 'tooManyItems', `A checklist can have at most ${maxChecklistItems} items.`);
  }

  const orderId = order.id;
  const first = await nextPosition(transaction, 'checklistItems', { orderId });
  const rows = titles.map((title, index) => ({
    id: randomUUID(),
    orderId,
    position: first + index,
    title,
    doneBy: '',
  }));
  await transaction.insertInto('checklistItems').values(rows).execute();

  for (const label of titles) await audit(transaction, order, { action: 'checklistItemAdded', label }, act);
  await mailOrderMembers(transaction, order, act, (language) => {
    const t = wordsIn(language);
    return {
      heading: t('checklist.added.heading', { orderNumber: order.orderNumber }),
      paragraphs: [t('checklist.added.text')],
      quote: titles.join('\n'),
    };
  });
}

/** It takes the wanted state, so a repeat changes nothing and keeps who ticked it first. */
export async function changeItem(
  transaction: Database,
  side: Side,
  id: string,
  change: ChecklistItemChange,
  act: Act<Account>,
) {
  const { order, item, others } = await lockItem(transaction, side, id, act);
  const wasDone = item.doneAt !== null;
  const { title = item.title, isDone = wasDone } = change;
  if (title === item.title && isDone === wasDone) return;

  const tick = isDone ? { doneAt: act.now.toISOString(), doneBy: fullName(act.actor) } : { doneAt: null, doneBy: '' };
  await transaction
    .updateTable('checklistItems')
    .set({ title, ...(isDone !== wasDone && tick) })
    .where('id', '=', id)
    .execute();

  if (side === 'staff') await audit(transaction, order, { action: 'checklistItemEdited', label: title }, act);
  else if (isDone && others.every(({ doneAt }) => doneAt)) await announceAllDone(transaction, order, act);
}

function announceAllDone(transaction: Database, order: StaffOrder, act: Act<Account>): Promise<void> {
  return mailOrderFounders(transaction, order, act, (language) => {
    const t = wordsIn(language);
    return {
      heading: t('checklist.done.heading', { orderNumber: order.orderNumber }),
      paragraphs: [t('checklist.done.text', { name: fullName(act.actor) })],
    };
  });
}

export async function removeItem(transaction: Database, id: string, act: Act<Account>): Promise<void> {
  const { order, item } = await lockItem(transaction, 'staff', id, act);
  await transaction.deleteFrom('checklistItems').where('id', '=', id).execute();
  await audit(transaction, order, { action: 'checklistItemRemoved', label: item.title }, act);
}

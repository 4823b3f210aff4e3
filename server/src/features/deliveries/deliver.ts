import { randomUUID } from 'node:crypto';
import type { NewDelivery, Order } from '@brace/contract';
import { acceptanceBusinessDays } from '@brace/contract';
import type { AuditActions } from '../../platform/audit/audit-trail.ts';
import type { Database } from '../../platform/database/open-database.ts';
import { ApiError, fieldRefusal } from '../../platform/http/api-error.ts';
import { dropUnsentAbout } from '../../platform/mail/mail-topics.ts';
import type { Account } from '../../platform/records/account.ts';
import { fullName } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';
import { forgetAttempts } from '../../platform/records/idempotency.ts';
import { todayOf } from '../../platform/records/moment.ts';
import { nextPosition } from '../../platform/records/positions.ts';
import { addBusinessDays } from '../../platform/time/calendar-days.ts';
import type { Attachment } from '../../platform/uploads/stored-uploads.ts';
import { endWait } from '../conversations/index.ts';
import { lockOrder, mailOrderMembers, orderAuditor } from '../orders/index.ts';
import { closeDelivery, stillOpenDelivery } from './accept-delivery.ts';
import { deliveryWords } from './delivery-mails.ts';
import { deliveryFiles, toDeliveryLink } from './delivery-queries.ts';
import { lockDelivery } from './locked-delivery.ts';

const reminderBusinessDays = 2;

export const deliveryActions = {
  delivered: { subjectKind: 'order', apiLevel: 10 },
  deliveryRemoved: { subjectKind: 'order', apiLevel: 10 },
} satisfies AuditActions;

const audit = orderAuditor(deliveryActions);

function refuseUnlessInProgress({ status }: Order): void {
  if (status !== 'inProgress') throw new ApiError(409, 'orderNotInProgress', 'Only work in progress can be delivered.');
}

/** It takes the place of one that is still open, and starts a new clock. */
export async function deliver(
  transaction: Database,
  orderNumber: string,
  { attachments, isFinal, ...content }: NewDelivery & { attachments: Attachment[] },
  act: Act<Account>,
) {
  const order = await lockOrder(transaction, orderNumber, act.now);
  refuseUnlessInProgress(order);
  if (isFinal && order.category === 'support') throw fieldRefusal('isFinal', 'retainerHasNoFinal');

  const earlier = await stillOpenDelivery(transaction, order, act);
  if (earlier) await closeDelivery(transaction, earlier.id, 'replaced');

  const businessDay = (count: number) => addBusinessDays(todayOf(act), count, act.site.holidays);
  const delivery = await transaction
    .insertInto('deliveries')
    .values({
      ...content,
      id: randomUUID(),
      orderId: order.id,
      position: await nextPosition(transaction, 'deliveries', { orderId: order.id }),
      isFinal: isFinal ? 1 : 0,
      status: 'open',
      deliveredAt: act.now.toISOString(),
      deliveredBy: fullName(act.actor),
      acceptBy: businessDay(acceptanceBusinessDays),
      remindOn: businessDay(acceptanceBusinessDays - reminderBusinessDays),
    })
    .returningAll()
    .executeTakeFirstOrThrow();

  const files = attachments.map(({ id, name, size }, position) => ({
    id,
    deliveryId: delivery.id,
    position,
    name,
    size,
  }));
  if (files.length > 0) await transaction.insertInto('deliveryFiles').values(files).execute();

  await endWait(transaction, order.id, 'objection');
  await mailOrderMembers(transaction, order, act, deliveryWords('delivered', order, delivery), {
    recordId: delivery.id,
  });
  await audit(transaction, order, { action: 'delivered', label: delivery.title }, act);
  return { id: delivery.id, acceptBy: delivery.acceptBy, attachments: attachments.map(toDeliveryLink) };
}

/** For one that was made by mistake, such as on another client's order. An acceptance stays for good. */
export async function removeDelivery(transaction: Database, id: string, act: Act<Account>) {
  const { order, delivery } = await lockDelivery(transaction, 'staff', id, act);
  const files = await deliveryFiles(transaction).where('deliveryId', '=', id).execute();

  await transaction.deleteFrom('deliveries').where('id', '=', id).execute();
  await act.discardUploads(files.map((file) => file.id));
  await forgetAttempts(transaction, id);
  await dropUnsentAbout(transaction, id);

  if (delivery.status === 'objected') await endWait(transaction, order.id, 'objection');
  // Without its title, which may be what was not meant for them.
  const withdrawal = deliveryWords('removed', order, { ...delivery, title: '' });
  if (delivery.status === 'open') await mailOrderMembers(transaction, order, act, withdrawal);
  await audit(transaction, order, { action: 'deliveryRemoved', label: delivery.title }, act);
  return { order, delivery };
}

import type { AttachmentLink, Delivery, Order, WaitingItem } from '@brace/contract';
import { sql } from 'kysely';
import type { Database } from '../../platform/database/open-database.ts';
import type { Moment } from '../../platform/records/moment.ts';
import { todayOf } from '../../platform/records/moment.ts';
import { countBusinessDays } from '../../platform/time/calendar-days.ts';
import type { Attachment } from '../../platform/uploads/stored-uploads.ts';
import { toOrder } from '../orders/index.ts';
import type { DeliveryRow } from './delivery-rows.ts';

// As a literal, which both databases need in order to use the index of open deliveries.
export const isOpen = sql<boolean>`deliveries.status = 'open'`;

export function openDeliveryOf(database: Database, orderId: string): Promise<DeliveryRow | undefined> {
  return database.selectFrom('deliveries').selectAll().where('orderId', '=', orderId).where(isOpen).executeTakeFirst();
}

/** Newest first. */
export function deliveryRowsOf(database: Database, orderId: string): Promise<DeliveryRow[]> {
  return database
    .selectFrom('deliveries')
    .selectAll()
    .where('orderId', '=', orderId)
    .orderBy('position', 'desc')
    .execute();
}

/** A client who has objected may change their mind, until there is a newer delivery or the order ends. */
export function canBeAccepted(delivery: DeliveryRow, latest: DeliveryRow | undefined, order: Order): boolean {
  const isUndecided = delivery.status === 'open' || delivery.status === 'objected';
  return isUndecided && delivery.id === latest?.id && order.status === 'inProgress';
}

export function deliveryFiles(database: Database) {
  return database
    .selectFrom('deliveryFiles as file')
    .innerJoin('deliveries', 'deliveries.id', 'deliveryId')
    .select(['file.id', 'deliveryId', 'name', 'size']);
}

export function toDeliveryLink({ id, name, size }: Attachment): AttachmentLink {
  return { name, url: `/api/delivery-files/${id}`, size };
}

export async function listDeliveries(database: Database, order: Order, moment: Moment): Promise<Delivery[]> {
  const rows = await deliveryRowsOf(database, order.id);
  const files = await deliveryFiles(database).where('orderId', '=', order.id).orderBy('file.position').execute();

  return rows.map((row) => {
    const { id, title, text, link, status, deliveredAt, deliveredBy, acceptBy } = row;
    return {
      id,
      title,
      text,
      link,
      status,
      deliveredAt,
      deliveredBy,
      acceptBy,
      isFinal: row.isFinal === 1,
      attachments: files.filter(({ deliveryId }) => deliveryId === id).map(toDeliveryLink),
      businessDaysLeft: countBusinessDays(todayOf(moment), acceptBy, moment.site.holidays),
      canBeAccepted: canBeAccepted(row, rows[0], order),
      acceptance: acceptanceOf(row),
      objection: row.objectedAt ? { message: row.objection, name: row.objectedBy, at: row.objectedAt } : null,
    };
  });
}

function acceptanceOf({ acceptanceWay: way, acceptedBy: name, acceptedAt: at, acceptedOn: on }: DeliveryRow) {
  return way && at && on ? { way, name, at, on } : null;
}

/** Soonest due first. */
export async function openDeliveries(database: Database, companyId: string): Promise<WaitingItem[]> {
  const rows = await database
    .selectFrom('deliveries')
    .innerJoin('orders', 'orders.id', 'orderId')
    .selectAll('orders')
    .select(['deliveries.id as deliveryId', 'deliveries.title as deliveryTitle', 'acceptBy'])
    .where('companyId', '=', companyId)
    .where(isOpen)
    .orderBy('acceptBy')
    .orderBy('number')
    .execute();

  return rows.map((row) => ({
    kind: 'delivery',
    id: row.deliveryId,
    order: toOrder(row),
    title: row.deliveryTitle,
    acceptBy: row.acceptBy,
  }));
}

import type { Authorisation, Order, OrderDetail, StaffOrder, StaffOrderDetail } from '@brace/contract';
import { apiLevel } from '@brace/contract';
import type { FastifyReply } from 'fastify';
import type { Database } from '../../platform/database/open-database.ts';
import { unlessUnchanged } from '../../platform/http/unchanged-answers.ts';
import type { Attachment } from '../../platform/uploads/stored-uploads.ts';
import { noSuchOrder } from './order-queries.ts';
import { pendingSupportFor } from './support-orders.ts';

type Detail = Omit<StaffOrderDetail, keyof StaffOrder | 'paymentInstructions' | 'heldMail' | 'news'>;

/** The board and the updates appear when work starts, and stay after it ends. */
export async function withProgress<Shown extends Order>(database: Database, order: Shown) {
  return { ...(await withBoard(database, order)), news: await readNews(database, order) };
}

/** The same for an open page, which asks every few seconds. The updates are read only if something has changed. */
export async function answerWithProgress<Shown extends Order>(reply: FastifyReply, database: Database, order: Shown) {
  const detail = await withBoard(database, order);
  // An update is never edited, and posting or removing one moves `updatedAt`, unless it is within the same millisecond.
  const state = { detail, newsCount: await countNews(database, order), apiLevel };
  return unlessUnchanged(reply, state, async () => ({ ...detail, news: await readNews(database, order) }));
}

async function withBoard<Shown extends Order>(database: Database, order: Shown): Promise<Shown & Detail> {
  const ending = database
    .selectFrom('orders')
    .select(['cancellationReason', 'cancelledWith', 'warrantyUntil', 'supportUntil']);
  const supportOrders = await pendingSupportFor(database, order);
  const detail = {
    ...order,
    ...(await ending.where('id', '=', order.id).executeTakeFirstOrThrow(noSuchOrder)),
    pendingSupportOrders: supportOrders.map(({ orderNumber, tier }) => ({ orderNumber, tier })),
    authorisation: await latestAuthorisation(database, order.id),
  };
  if (!order.startedAt) return { ...detail, progress: [] };

  const progress = (await readSteps(database, order.id)).map(({ status, ...step }) => ({
    ...step,
    completed: status === 'completed',
    // Nobody works on a step once its order has ended.
    inProgress: status === 'inProgress' && order.status === 'inProgress',
  }));
  return { ...detail, progress };
}

export function readSteps(database: Database, orderId: string) {
  return database
    .selectFrom('orderSteps')
    .select(['id', 'title', 'description', 'status', 'completedAt', 'version'])
    .where('orderId', '=', orderId)
    .orderBy('position')
    .execute();
}

export async function latestAuthorisation(database: Database, orderId: string): Promise<Authorisation | null> {
  const row = await database
    .selectFrom('orderAuthorisations')
    .select(['targets', 'statement', 'name', 'email', 'confirmedAt'])
    .where('orderId', '=', orderId)
    .orderBy('position', 'desc')
    .limit(1)
    .executeTakeFirst();
  if (!row) return null;

  const { name, email, ...authorisation } = row;
  return { ...authorisation, confirmedBy: { name, email } };
}

export function updateFiles(database: Database) {
  return database
    .selectFrom('orderAttachments as file')
    .innerJoin('orderNews', 'orderNews.id', 'file.newsId')
    .select(['file.id', 'newsId', 'name', 'size']);
}

export function toUpdateLink({ id, name, size }: Attachment) {
  return { name, url: `/api/order-attachments/${id}`, size };
}

async function countNews(database: Database, order: Order): Promise<number> {
  const news = database.selectFrom('orderNews').where('orderId', '=', order.id);
  return (await news.select(({ fn }) => fn.countAll<number>().as('count')).executeTakeFirstOrThrow()).count;
}

async function readNews(database: Database, { id: orderId, startedAt }: Order): Promise<OrderDetail['news']> {
  if (!startedAt) return [];

  const news = await database
    .selectFrom('orderNews')
    .select(['id', 'title', 'description', 'publishedAt as publishDate'])
    .where('orderId', '=', orderId)
    .orderBy('publishedAt', 'desc')
    .execute();
  const files = await updateFiles(database).where('orderId', '=', orderId).orderBy('file.position').execute();

  return news.map((item) => ({
    ...item,
    attachments: files.filter(({ newsId }) => newsId === item.id).map(toUpdateLink),
  }));
}

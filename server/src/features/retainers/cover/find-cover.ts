import type { Cover } from '@brace/contract';
import type { Database } from '../../../platform/database/open-database.ts';
import type { Moment } from '../../../platform/records/moment.ts';
import { dateIn } from '../../../platform/time/calendar-days.ts';
import { formatOrderNumber } from '../../orders/index.ts';
import type { RetainerRecord } from '../months/read-retainers.ts';
import { readRetainers, retainersOf } from '../months/read-retainers.ts';
import type { WorkSubject } from './work-subject.ts';

type CoveredOrder = Awaited<ReturnType<typeof ordersOf>>[number];

function ordersOf(database: Database, companyId: string) {
  return database
    .selectFrom('orders')
    .select(['id', 'number', 'category', 'siteId', 'completedAt', 'warrantyUntil', 'supportUntil'])
    .where('companyId', '=', companyId)
    .orderBy('number', 'desc')
    .execute();
}

/** Only within the months that the portal has counted. */
function ranOn({ months, endsOn }: RetainerRecord, day: string): boolean {
  return months.some(({ periodStart }) => periodStart <= day) && (endsOn === null || day <= endsOn);
}

/** The orders whose warranty or included support may apply. A request that names no order may be about any website. */
function deliveredWork(orders: CoveredOrder[], named?: CoveredOrder): CoveredOrder[] {
  if (!named) return orders.filter(({ category }) => category === 'web-dev');
  return named.category === 'support' ? orders.filter(({ id }) => id === named.siteId) : [named];
}

function looksAfter({ id, siteId }: RetainerRecord, named?: CoveredOrder): boolean {
  if (!named || named.id === id) return true;
  if (named.category === 'support') return siteId !== null && siteId === named.siteId;
  // An offer for support need not name a website.
  return named.category === 'web-dev' && (siteId === null || siteId === named.id);
}

function freeCoverOn(orders: CoveredOrder[], column: 'warrantyUntil' | 'supportUntil', day: string) {
  for (const { number, [column]: until } of orders) {
    if (until && day <= until) return { orderNumber: formatOrderNumber(number), until };
  }
  return null;
}

/**
 * Who pays for work on that day. What costs the client nothing comes first, and goes by the day on which a request was
 * sent, so that our own delay cannot use up their warranty.
 */
export async function findCover(database: Database, subject: WorkSubject, day: string, moment: Moment) {
  const { companyId, orderId, request } = subject;
  const orders = await ordersOf(database, companyId);
  const named = orders.find(({ id }) => id === orderId);

  const dayOf = (instant: string) => dateIn(new Date(instant), moment.site.timeZone);
  const askedOn = request ? dayOf(request.createdAt) : day;
  const accepted = deliveredWork(orders, named).filter(({ completedAt }) => completedAt && dayOf(completedAt) <= day);
  const warranty = freeCoverOn(accepted, 'warrantyUntil', askedOn);
  const included = freeCoverOn(accepted, 'supportUntil', askedOn);
  const own = await readRetainers(database, retainersOf(database, companyId).orderBy('number'), moment);
  const running = own.filter((retainer) => ranOn(retainer, day));
  const retainers = running
    .filter((retainer) => looksAfter(retainer, named))
    .sort((first, second) => Number(second.id === orderId) - Number(first.id === orderId));

  function firstThatApplies(): Cover | null {
    if (request && request.emergencyCents !== null) return 'emergency';
    if (warranty) return 'warranty';
    if (included) return 'included';
    return retainers.length > 0 ? 'retainer' : null;
  }
  return { cover: firstThatApplies(), warranty, included, retainers, running };
}

/** The same for a founder, who means its hours when they log time on the retainer itself. */
export async function proposeCover(database: Database, subject: WorkSubject, day: string, moment: Moment) {
  const found = await findCover(database, subject, day, moment);
  const isOnRetainer = !subject.request && found.retainers.some(({ id }) => id === subject.orderId);
  return isOnRetainer ? { ...found, cover: 'retainer' as const } : found;
}

/** Today, except on a retainer that has ended, where only a late entry can be meant. */
export async function usualDay(database: Database, { orderId, request }: WorkSubject, today: string): Promise<string> {
  if (request || !orderId) return today;
  const own = database.selectFrom('retainers').select('endsOn').where('orderId', '=', orderId);
  const endsOn = (await own.executeTakeFirst())?.endsOn;
  return endsOn && endsOn < today ? endsOn : today;
}

import type { RetainerMonth, RetainerTier } from '@brace/contract';
import { parseSupportTitle } from '@brace/contract';
import type { InferResult } from 'kysely';
import type { Database } from '../../../platform/database/open-database.ts';
import { ApiError } from '../../../platform/http/api-error.ts';
import type { Moment } from '../../../platform/records/moment.ts';
import { todayOf } from '../../../platform/records/moment.ts';
import { addDays, dateIn } from '../../../platform/time/calendar-days.ts';
import { readBilledCompanies } from '../../billing/index.ts';
import { formatOrderNumber, isOrder } from '../../orders/index.ts';
import { minutesOf } from '../records/drafted-time.ts';
import type { MonthRow, TimeRow } from '../records/retainer-rows.ts';
import { dueMonths, lastDayOfMonth } from './due-months.ts';

export type RetainerQuery = ReturnType<typeof allRetainers>;
export type RetainerRecord = Awaited<ReturnType<typeof readRetainers>>[number];
export type Month = RetainerRecord['months'][number];

export function allRetainers(database: Database) {
  return database
    .selectFrom('retainers')
    .innerJoin('orders', 'orders.id', 'retainers.orderId')
    .selectAll('retainers')
    .select(['number', 'companyId', 'siteId', 'title', 'status', 'tier', 'amountCents', 'startedAt'])
    .$narrowType<{ tier: RetainerTier; startedAt: string }>();
}

/** Every read for a client starts here. */
export function retainersOf(database: Database, companyId: string): RetainerQuery {
  return allRetainers(database).where('orders.companyId', '=', companyId);
}

/** By its order's id or number. */
export async function readRetainer(
  database: Database,
  idOrNumber: string,
  moment: Moment,
  among = allRetainers(database),
) {
  const [retainer] = await readRetainers(database, among.where(isOrder(idOrNumber)), moment);
  if (!retainer) throw new ApiError(404, 'notFound', 'There is no such retainer.');
  return retainer;
}

/** Each with all of its months that have begun, also those that the job has yet to store. */
export async function readRetainers(database: Database, query: RetainerQuery, moment: Moment) {
  const rows = await query.execute();
  if (rows.length === 0) return [];

  const ids = rows.map(({ orderId }) => orderId);
  const months = await database
    .selectFrom('retainerMonths')
    .selectAll()
    .where('orderId', 'in', ids)
    .orderBy('position')
    .execute();
  const days = await database
    .selectFrom('timeEntries')
    .select(({ fn }) => ['retainerId', 'workedOn', fn.sum<number>('minutes').as('minutes')])
    .where('retainerId', 'in', ids)
    .groupBy(['retainerId', 'workedOn'])
    .execute();
  const companyOf = await readBilledCompanies(database, rows);

  return rows.map((row) => {
    const { clientId, party } = companyOf(row.companyId);
    const stored = months.filter(({ orderId }) => orderId === row.orderId);
    const worked = days.filter(({ retainerId }) => retainerId === row.orderId);
    return { ...toRecord(row, stored, worked, moment), clientId, clientName: party.name };
  });
}

export function isInMonth(
  { periodStart, periodEnd }: Pick<RetainerMonth, 'periodStart' | 'periodEnd'>,
  day: string,
): boolean {
  return periodStart <= day && day <= periodEnd;
}

function toRecord(
  row: InferResult<RetainerQuery>[number],
  stored: MonthRow[],
  worked: Pick<TimeRow, 'workedOn' | 'minutes'>[],
  moment: Moment,
) {
  const { orderId, companyId, siteId, title, status, endsOn, nextTier, nextPriceCents } = row;
  const today = todayOf(moment);
  const startedOn = dateIn(new Date(row.startedAt), moment.site.timeZone);
  const lastDay = endsOn && endsOn < today ? endsOn : today;
  const chosen = nextTier && nextPriceCents !== null ? { tier: nextTier, priceCents: nextPriceCents } : null;

  const terms = chosen ?? { tier: row.tier, priceCents: row.amountCents };
  const due = dueMonths({ orderId, startedOn, lastDay, terms }, stored.at(-1));
  const months = [...stored, ...due].map((month, index, all) => {
    // The stored days hold, even if the agency's zone has changed since.
    const following = all[index + 1];
    const periodEnd = following ? addDays(following.startsOn, -1) : lastDayOfMonth(startedOn, month.position);
    const period = { periodStart: month.startsOn, periodEnd };
    const own = worked.filter(({ workedOn }) => isInMonth(period, workedOn));
    return { ...month, ...period, usedMinutes: minutesOf(own) };
  });
  const current = months.reduce((_earlier, later) => later);

  return {
    id: orderId,
    orderNumber: formatOrderNumber(row.number),
    project: (siteId && parseSupportTitle(title)?.project) || title,
    companyId,
    siteId,
    startedOn,
    endsOn,
    hasEnded: status !== 'inProgress' || lastDay < today,
    renewsOn: endsOn ? null : addDays(current.periodEnd, 1),
    next: endsOn || due.length > 0 ? null : chosen,
    /** Oldest first. */
    months,
    current,
    due,
  };
}

import type { EndingSupport, pageQuery } from '@brace/contract';
import { officePageSize } from '@brace/contract';
import type * as z from 'zod/mini';
import type { Database } from '../../../platform/database/open-database.ts';
import { comesAfter, unknownCursor } from '../../../platform/records/paging.ts';
import { addDays } from '../../../platform/time/calendar-days.ts';
import { readBilledCompanies } from '../../billing/index.ts';
import { formatOrderNumber, isOrder } from '../../orders/index.ts';

const soonDays = 30;

/** Soonest first. */
export async function listEndingSupport(
  database: Database,
  { limit = officePageSize, before }: z.infer<typeof pageQuery>,
  today: string,
): Promise<EndingSupport[]> {
  const supported = database
    .selectFrom('orders')
    .innerJoin('companies', 'companies.id', 'orders.companyId')
    .select(['orders.id', 'number', 'title', 'companyId', 'supportUntil'])
    .select(({ selectFrom }) =>
      selectFrom('orders as retainer')
        .select('retainer.id')
        .whereRef('retainer.siteId', '=', 'orders.id')
        .where('retainer.status', 'in', ['pending', 'inProgress'])
        .limit(1)
        .as('retainerId'),
    )
    .where('supportUntil', 'is not', null)
    .$narrowType<{ supportUntil: string }>();

  let query = supported
    .where('closedAt', 'is', null)
    .where('supportUntil', '>=', today)
    .where('supportUntil', '<=', addDays(today, soonDays));
  if (before) {
    const last = await supported.where(isOrder(before)).executeTakeFirstOrThrow(unknownCursor);
    query = query.where(comesAfter({ supportUntil: last.supportUntil, 'orders.id': last.id }, 'asc'));
  }

  const rows = await query.orderBy('supportUntil').orderBy('orders.id').limit(limit).execute();
  const companyOf = await readBilledCompanies(database, rows);
  return rows.map(({ id, number, title, companyId, supportUntil, retainerId }) => {
    const { clientId, party } = companyOf(companyId);
    const order = { id, orderNumber: formatOrderNumber(number), title, supportUntil };
    return { ...order, hasRetainer: retainerId !== null, clientId, clientName: party.name };
  });
}

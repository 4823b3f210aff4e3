import type { Retainer, RetainerDetail, RetainerFilters } from '@brace/contract';
import { officePageSize, retainerDetail, retainer as retainerSchema, retainerTiers } from '@brace/contract';
import type { Database } from '../../../platform/database/open-database.ts';
import type { Moment } from '../../../platform/records/moment.ts';
import { unknownCursor } from '../../../platform/records/paging.ts';
import { invoiceNumbers } from '../../billing/index.ts';
import { isOrder, toCents } from '../../orders/index.ts';
import type { RetainerQuery, RetainerRecord } from './read-retainers.ts';
import { readRetainers } from './read-retainers.ts';

/** Parsing drops what is the server's own. */
export function presentRetainer(record: RetainerRecord): Retainer {
  return retainerSchema.parse({ ...record.current, ...record });
}

/** Newest first. */
export async function listRetainers(
  database: Database,
  among: RetainerQuery,
  { limit = officePageSize, before, orderNumber }: RetainerFilters,
  moment: Moment,
): Promise<Retainer[]> {
  const wanted = orderNumber ? among.where(isOrder(orderNumber)) : among.where('status', '=', 'inProgress');
  let query = wanted.orderBy('number', 'desc').limit(limit);
  if (before) {
    const last = await among.where(isOrder(before)).executeTakeFirstOrThrow(unknownCursor);
    query = query.where('number', '<', last.number);
  }
  return (await readRetainers(database, query, moment)).map(presentRetainer);
}

export async function presentDetail(
  database: Database,
  record: RetainerRecord,
  shownInvoices: 'all' | 'issued' | 'none',
  { site }: Moment,
): Promise<RetainerDetail> {
  const invoices = await database
    .selectFrom('invoices')
    .select(['id', 'number'])
    .where('orderId', '=', record.id)
    .execute();
  const shown = invoices
    .filter(({ number }) => shownInvoices === 'all' || (shownInvoices === 'issued' && number !== null))
    .map(({ id, number }) => ({ id, number: number === null ? null : invoiceNumbers.format(number) }));

  return retainerDetail.parse({
    ...presentRetainer(record),
    months: record.months
      .map((month) => ({ ...month, invoice: shown.find(({ id }) => id === month.invoiceId) ?? null }))
      .reverse(),
    tiers: retainerTiers.map((tier) => ({ tier, priceCents: toCents(site.prices[tier]) })),
  });
}

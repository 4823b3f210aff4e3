import type { TimeFilters } from '@brace/contract';
import { officePageSize } from '@brace/contract';
import { companyIdOf } from '../../../identity/accounts/membership.ts';
import type { Database } from '../../../platform/database/open-database.ts';
import { ApiError } from '../../../platform/http/api-error.ts';
import { comesAfter, unknownCursor } from '../../../platform/records/paging.ts';
import { invoiceNumbers, isWithin, readBilledCompanies, refuseBackwardRange } from '../../billing/index.ts';
import { formatOrderNumber, isOrder } from '../../orders/index.ts';

export type TimeQuery = ReturnType<typeof allTime>;
export type TimeRecord = Awaited<ReturnType<typeof readEntries>>[number];

export function allTime(database: Database) {
  return database
    .selectFrom('timeEntries as entry')
    .leftJoin('orders', 'orders.id', 'entry.orderId')
    .leftJoin('orders as retainer', 'retainer.id', 'entry.retainerId')
    .leftJoin('supportRequests as request', 'request.id', 'entry.requestId')
    .leftJoin('invoices', 'invoices.id', 'entry.invoiceId')
    .selectAll('entry')
    .select(['orders.number as orderNumber', 'retainer.number as retainerNumber', 'request.subject'])
    .select(['invoices.number as invoiceNumber', 'invoices.isEdited as isInvoiceEdited']);
}

/** Every read for a client starts here. */
export function timeOf(database: Database, companyId: string): TimeQuery {
  return allTime(database).where('entry.companyId', '=', companyId);
}

export async function readEntry(database: Database, id: string): Promise<TimeRecord> {
  const [entry] = await readEntries(database, allTime(database).where('entry.id', '=', id));
  if (!entry) throw new ApiError(404, 'notFound', 'There is no such time entry.');
  return entry;
}

/** The last day first. */
export async function listTime(database: Database, among: TimeQuery, filters: TimeFilters): Promise<TimeRecord[]> {
  const { limit = officePageSize, before, orderNumber, retainerNumber, requestId, clientId } = filters;
  const idOf = (number: string) => database.selectFrom('orders').select('id').where(isOrder(number));
  refuseBackwardRange(filters);

  let query = among.where(isWithin('workedOn', filters)).orderBy('workedOn', 'desc').orderBy('entry.position', 'desc');
  if (clientId) query = query.where('entry.companyId', '=', companyIdOf(database, clientId));
  if (requestId) query = query.where('requestId', '=', requestId);
  if (retainerNumber) query = query.where('retainerId', '=', idOf(retainerNumber));
  if (orderNumber) {
    query = query.where((where) =>
      where('entry.orderId', '=', idOf(orderNumber)).or('retainerId', '=', idOf(orderNumber)),
    );
  }
  if (before) {
    const last = await among.where('entry.id', '=', before).executeTakeFirstOrThrow(unknownCursor);
    query = query.where(comesAfter({ workedOn: last.workedOn, 'entry.position': last.position }, 'desc'));
  }
  return readEntries(database, query.limit(limit));
}

export async function readEntries(database: Database, query: TimeQuery) {
  const rows = await query.execute();
  const companyOf = await readBilledCompanies(database, rows);

  return rows.map(({ orderNumber, retainerNumber, subject, invoiceNumber, isInvoiceEdited, ...row }) => {
    const { requestId, invoiceId } = row;
    const { clientId, party } = companyOf(row.companyId);
    const number = invoiceNumber === null ? null : invoiceNumbers.format(invoiceNumber);
    const isOnOpenDraft = invoiceId !== null && number === null && !isInvoiceEdited;

    return {
      ...row,
      orderNumber: orderNumber === null ? null : formatOrderNumber(orderNumber),
      retainerNumber: retainerNumber === null ? null : formatOrderNumber(retainerNumber),
      request: requestId === null ? null : { id: requestId, subject: subject ?? '' },
      clientId,
      clientName: party.name,
      invoice: invoiceId === null ? null : { id: invoiceId, number },
      isBilled: row.isDrafted === 1 && !isOnOpenDraft,
    };
  });
}

import { orderPriceBasis, orderQuery, type StaffOrder } from '@brace/contract';
import type * as z from 'zod/mini';
import { type CsvExport, type Reader, timeColumn } from '../../platform/csv/csv-export.ts';
import { type Column, type Page, writeCsv } from '../../platform/csv/write-csv.ts';
import { tierIn, titleIn } from './order-mail-parts.ts';
import { listAllOrders } from './staff-order-queries.ts';
import { wordsIn } from './words.ts';

export const orderExport: CsvExport<z.infer<typeof orderQuery>> = {
  name: 'orders',
  query: orderQuery,
  write(database, filters, reader) {
    const readPage = (page: Page) => listAllOrders(database, { ...filters, ...page });
    return writeCsv({ columns: orderColumns(reader), readPage }, reader.separator);
  },
};

function orderColumns(reader: Reader): Column<StaffOrder>[] {
  const t = wordsIn(reader.language);
  const unlessEarlier = (order: StaffOrder, words: string) => (order.isEarlierWork ? '' : words);

  return [
    [t('facts.order'), (order) => order.orderNumber],
    [t('order.facts.project'), (order) => titleIn(reader.language, order)],
    [t('export.client'), (order) => order.client.name],
    [t('facts.email'), (order) => order.client.email],
    [t('facts.service'), (order) => t(`order.services.${order.category}`)],
    [t('order.facts.tier'), (order) => unlessEarlier(order, tierIn(reader.language, order))],
    [t('columns.status'), (order) => t(`export.orderStatuses.${order.status}`)],
    [t('export.amount'), (order) => order.amount],
    [t('export.priceBasis'), (order) => unlessEarlier(order, t(`export.priceBases.${orderPriceBasis(order)}`))],
    timeColumn(t('columns.createdAt'), (order) => order.createdAt, reader),
    timeColumn(t('export.startedAt'), (order) => order.startedAt, reader),
    timeColumn(t('export.completedAt'), (order) => order.completedAt, reader),
    [t('export.description'), (order) => order.description],
    [t('facts.company'), (order) => order.client.companyName],
  ];
}

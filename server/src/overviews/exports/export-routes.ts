import { Readable } from 'node:stream';
import type { ExportedList, Language } from '@brace/contract';
import { csvSeparators, enquiryQuery, languageCodes, orderQuery, searchQuery } from '@brace/contract';
import type { FastifyReply } from 'fastify';
import type { FastifyPluginAsyncZod } from 'fastify-type-provider-zod';
import * as z from 'zod/mini';
import { listClients } from '../../features/clients/client-queries.ts';
import { listEnquiries } from '../../features/enquiries/enquiry-queries.ts';
import type { Reader } from '../../features/orders/order-export.ts';
import { clientColumns, enquiryColumns, orderColumns } from '../../features/orders/order-export.ts';
import { listAllOrders } from '../../features/orders/staff-order-queries.ts';
import { signedIn } from '../../identity/writes/callers.ts';
import { writer } from '../../identity/writes/write.ts';
import { recordChange } from '../../platform/audit/audit-trail.ts';
import type { CsvList, Separator } from '../../platform/csv/write-csv.ts';
import { writeCsv } from '../../platform/csv/write-csv.ts';
import type { Dependencies } from '../../platform/dependencies.ts';
import { asAttachment } from '../../platform/http/downloads.ts';
import { dateIn } from '../../platform/time/calendar-days.ts';

const paging = { limit: true, before: true } as const;
const format = {
  separator: z.optional(z.enum(csvSeparators, 'invalid')),
  language: z.optional(z.enum(languageCodes, 'invalid')),
};

const schemas = {
  orders: { summary: 'Download the orders as CSV', querystring: z.extend(z.omit(orderQuery, paging), format) },
  clients: { summary: 'Download the clients as CSV', querystring: z.extend(z.omit(searchQuery, paging), format) },
  enquiries: { summary: 'Download the enquiries as CSV', querystring: z.extend(z.omit(enquiryQuery, paging), format) },
};

export const exportRoutes: FastifyPluginAsyncZod<Dependencies> = async (app, dependencies) => {
  const { settings, database, clock } = dependencies;
  const { timeZone } = settings.site;
  const write = writer(dependencies);

  async function download<Row extends { id: string }>(
    reply: FastifyReply,
    name: ExportedList,
    { separator = 'comma', language = reply.request.user.language }: { separator?: Separator; language?: Language },
    listFor: (reader: Reader) => CsvList<Row>,
  ) {
    await write(signedIn(reply.request), (transaction, act) =>
      recordChange(transaction, { action: 'listExported', subjectKind: 'list', subjectId: name }, act),
    );
    return reply
      .type('text/csv; charset=utf-8')
      .header('content-disposition', asAttachment(`${name}-${dateIn(clock(), timeZone)}.csv`))
      .send(Readable.from(writeCsv(listFor({ language, timeZone }), separator), { objectMode: false }));
  }

  // An answer to HEAD would read the whole list, and count as an export.
  const options = { exposeHeadRoute: false, config: { isDownload: true } };

  app.get('/api/staff/exports/orders.csv', { ...options, schema: schemas.orders }, ({ query }, reply) =>
    download(reply, 'orders', query, (reader) => ({
      columns: orderColumns(reader),
      readPage: (page) => listAllOrders(database, { ...query, ...page }),
    })),
  );

  app.get('/api/staff/exports/clients.csv', { ...options, schema: schemas.clients }, ({ query }, reply) =>
    download(reply, 'clients', query, (reader) => ({
      columns: clientColumns(reader),
      readPage: (page) => listClients(database, { ...query, ...page }),
    })),
  );

  app.get('/api/staff/exports/enquiries.csv', { ...options, schema: schemas.enquiries }, ({ query }, reply) =>
    download(reply, 'enquiries', query, (reader) => ({
      columns: enquiryColumns(reader),
      readPage: (page) => listEnquiries(database, { ...query, ...page }),
    })),
  );
};

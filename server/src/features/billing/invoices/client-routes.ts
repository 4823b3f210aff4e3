import { billingSummary, invoice, invoiceQuery } from '@brace/contract';
import type { FastifyRequest } from 'fastify';
import * as z from 'zod';
import type { Routes } from '../../../platform/feature.ts';
import { momentOf } from '../../../platform/records/moment.ts';
import { sendPdf } from '../documents/stored-pdfs.ts';
import { creditNoteNumbers, invoiceNumbers } from '../records/document-numbers.ts';
import { listInvoices, presentInvoice, summaryOf } from './list-invoices.ts';
import type { InvoiceQuery } from './read-invoices.ts';
import { allInvoices, issuedTo, readInvoice, readInvoices } from './read-invoices.ts';

export const numberParams = z.object({ number: z.string() });

const params = numberParams;

const schemas = {
  summary: { summary: 'Tell what the company owes, is owed and has paid', response: { 200: billingSummary } },
  list: {
    summary: "List the company's invoices, newest first",
    querystring: invoiceQuery,
    response: { 200: z.array(invoice) },
  },
  read: {
    summary: 'Get an invoice by its number or its id, as a member or as staff',
    params,
    response: { 200: invoice },
  },
  pdf: { summary: 'Download an invoice, as a member or as staff', params },
  creditPdf: { summary: 'Download a credit note, as a member or as staff', params },
};

export const invoiceRoutes: Routes = async (app, dependencies) => {
  const { settings, database } = dependencies;
  const config = { isDownload: true };

  function visibleTo({ user, hasStaffRights }: FastifyRequest): InvoiceQuery {
    return hasStaffRights
      ? allInvoices(database).where('invoices.status', '!=', 'draft')
      : issuedTo(database, user.companyId);
  }

  app.get('/api/billing', { schema: schemas.summary }, async ({ user }) =>
    summaryOf(await readInvoices(database, issuedTo(database, user.companyId), momentOf(dependencies))),
  );

  app.get('/api/invoices', { schema: schemas.list }, async ({ user, query }) => {
    const invoices = await listInvoices(database, issuedTo(database, user.companyId), query, momentOf(dependencies));
    return invoices.map((each) => presentInvoice(each, 'client', settings));
  });

  app.get('/api/invoices/:number', { schema: schemas.read }, async (request) => {
    const found = await readInvoice(database, request.params.number, momentOf(dependencies), visibleTo(request));
    return presentInvoice(found, 'client', settings);
  });

  app.get('/api/invoices/:number/pdf', { schema: schemas.pdf, config }, async (request, reply) => {
    const found = visibleTo(request).where(invoiceNumbers.names(request.params.number));
    return sendPdf(reply, dependencies, await found.executeTakeFirst());
  });

  app.get('/api/credit-notes/:number/pdf', { schema: schemas.creditPdf, config }, async (request, reply) => {
    const found = visibleTo(request)
      .innerJoin('creditNotes', 'creditNotes.invoiceId', 'invoices.id')
      .where('creditNotes.number', '=', creditNoteNumbers.parse(request.params.number))
      .clearSelect()
      .select('creditNotes.fileId');
    return sendPdf(reply, dependencies, await found.executeTakeFirst());
  });
};

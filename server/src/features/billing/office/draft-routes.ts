import { draftChange, invoice, issuing, newInvoice, staffInvoiceQuery } from '@brace/contract';
import * as z from 'zod';
import { once } from '../../../identity/writes/callers.ts';
import { writer } from '../../../identity/writes/write.ts';
import type { Routes } from '../../../platform/feature.ts';
import { success, successResponse } from '../../../platform/http/common-schemas.ts';
import { asAttachment } from '../../../platform/http/downloads.ts';
import { momentOf } from '../../../platform/records/moment.ts';
import { makePdf, printingWriter } from '../documents/printing-writer.ts';
import { sendPdf } from '../documents/stored-pdfs.ts';
import { changeDraft, discardDraft, draftInvoice } from '../invoices/drafts.ts';
import { invoiceSheet } from '../invoices/invoice-sheets.ts';
import { listInvoices, presentInvoice } from '../invoices/list-invoices.ts';
import { allInvoices, lockInvoice, readInvoice } from '../invoices/read-invoices.ts';
import { updateBalanceDraft } from '../order-billing/balance.ts';
import { issueDraft } from '../order-billing/issue-draft.ts';
import { passTaxOn } from '../order-billing/portal-drafts.ts';
import { invoiceCall, lockSeenInvoice, readForOffice } from './office-invoices.ts';

const { params, headers, response } = invoiceCall;

const schemas = {
  list: {
    summary: 'List all invoices and drafts, newest first',
    querystring: staffInvoiceQuery,
    response: { 200: z.array(invoice) },
  },
  read: { summary: 'Get an invoice or a draft, by its id or its number', params, response },
  pdf: { summary: 'Download an invoice, or a preview of a draft', params },
  draft: { summary: 'Draft an invoice', headers, body: newInvoice, response },
  change: { ...invoiceCall, summary: 'Change a draft', body: draftChange },
  discard: { summary: 'Discard a draft', params, headers, response: successResponse },
  issue: { ...invoiceCall, summary: 'Issue a draft: number it, make its PDF and mail it', body: z.nullish(issuing) },
};

export const draftRoutes: Routes = async (app, dependencies) => {
  const { settings, database } = dependencies;
  const write = writer(dependencies);
  const writeAndPrint = printingWriter(dependencies);

  app.get('/api/staff/invoices', { schema: schemas.list }, async ({ query }) => {
    const invoices = await listInvoices(database, allInvoices(database), query, momentOf(dependencies));
    return invoices.map((each) => presentInvoice(each, 'staff', settings));
  });

  app.get('/api/staff/invoices/:id', { schema: schemas.read }, ({ params }) => readForOffice(dependencies, params.id));

  app.get(
    '/api/staff/invoices/:id/pdf',
    { schema: schemas.pdf, config: { isDownload: true } },
    async ({ params }, reply) => {
      const found = await readInvoice(database, params.id, momentOf(dependencies));
      if (found.fileId) return sendPdf(reply, dependencies, found);

      const { name, content } = await makePdf(settings, invoiceSheet(found, settings));
      return reply.type('application/pdf').header('content-disposition', asAttachment(name)).send(content);
    },
  );

  app.post('/api/staff/invoices', { schema: schemas.draft }, async (request) => {
    const { id } = await write(once(request), async (transaction, act) => ({
      id: (await draftInvoice(transaction, request.body, act)).id,
    }));
    return readForOffice(dependencies, id);
  });

  app.patch('/api/staff/invoices/:id', { schema: schemas.change }, async (request) => {
    await write(once(request), async (transaction, act) => {
      const draft = await lockSeenInvoice(transaction, request, act);
      await changeDraft(transaction, draft, request.body, act);
      await updateBalanceDraft(transaction, draft, act);
      await passTaxOn(transaction, draft, request.body.taxPercent, act);
    });
    return readForOffice(dependencies, request.params.id);
  });

  app.delete('/api/staff/invoices/:id', { schema: schemas.discard }, async (request) => {
    await write(once(request), async (transaction, act) => {
      const draft = await lockInvoice(transaction, request.params.id, act);
      await discardDraft(transaction, draft, act);
      await updateBalanceDraft(transaction, draft, act);
    });
    return success;
  });

  app.post('/api/staff/invoices/:id/issue', { schema: schemas.issue }, async (request) => {
    await writeAndPrint(once(request), async (transaction, act) => {
      await issueDraft(transaction, await lockSeenInvoice(transaction, request, act), act);
    });
    return readForOffice(dependencies, request.params.id);
  });
};

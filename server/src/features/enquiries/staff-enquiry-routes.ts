import { enquiryChange, enquiryQuery, enquiryReply, staffEnquiry, staffEnquiryDetail } from '@brace/contract';
import * as z from 'zod/mini';
import { once } from '../../identity/writes/callers.ts';
import { writer } from '../../identity/writes/write.ts';
import type { Routes } from '../../platform/feature.ts';
import { idParams as params, successResponse as response, success } from '../../platform/http/common-schemas.ts';
import { idempotencyHeaders as headers } from '../../platform/records/idempotency.ts';
import { sendUpload } from '../../platform/uploads/send-upload.ts';
import { findFile } from './enquiry-files.ts';
import { listEnquiries, readEnquiry } from './enquiry-queries.ts';
import { answerEnquiry, changeEnquiry, deleteEnquiry } from './handle-enquiry.ts';

const schemas = {
  list: {
    summary: 'List the enquiries, newest first',
    querystring: enquiryQuery,
    response: { 200: z.array(staffEnquiry) },
  },
  read: { summary: 'Get an enquiry with its replies', params, response: { 200: staffEnquiryDetail } },
  answer: { summary: 'Answer an enquiry by mail', params, headers, body: enquiryReply, response },
  change: {
    summary: 'Close or reopen an enquiry, or correct its address',
    params,
    headers,
    body: enquiryChange,
    response,
  },
  remove: { summary: 'Delete an enquiry with its replies', params, headers, response },
  download: { summary: 'Download a file that came with a reply by mail', params },
};

export const staffEnquiryRoutes: Routes = async (app, dependencies) => {
  const { database, files } = dependencies;
  const write = writer(dependencies);

  app.get('/api/staff/enquiries', { schema: schemas.list }, ({ query }) => listEnquiries(database, query));

  app.get('/api/staff/enquiries/:id', { schema: schemas.read }, ({ params }) => readEnquiry(database, params.id));

  const download = { schema: schemas.download, config: { isDownload: true } };
  app.get('/api/staff/enquiry-files/:id', download, async ({ params }, reply) =>
    sendUpload(reply, files, await findFile(database, params.id)),
  );

  app.post('/api/staff/enquiries/:id/replies', { schema: schemas.answer }, async (request) => {
    await write(once(request), (transaction, act) => answerEnquiry(transaction, request.params.id, request.body, act));
    return success;
  });

  app.patch('/api/staff/enquiries/:id', { schema: schemas.change }, async (request) => {
    await write(once(request), (transaction, act) => changeEnquiry(transaction, request.params.id, request.body, act));
    return success;
  });

  app.delete('/api/staff/enquiries/:id', { schema: schemas.remove }, async (request) => {
    await write(once(request), (transaction, act) => deleteEnquiry(transaction, request.params.id, act));
    return success;
  });
};

import {
  newSupportRequest,
  openOrClose,
  sentSupportMessage,
  staffSupportReply,
  staffSupportRequest,
  staffSupportThread,
  supportQuery,
  supportReply,
} from '@brace/contract';
import * as z from 'zod/mini';
import { once, onceWithFiles } from '../../identity/writes/callers.ts';
import { writer } from '../../identity/writes/write.ts';
import type { Routes } from '../../platform/feature.ts';
import { idParams as params, successResponse as response, success } from '../../platform/http/common-schemas.ts';
import { idempotencyHeaders as headers } from '../../platform/records/idempotency.ts';
import { acceptUploads, describeForm } from '../../platform/uploads/upload-form.ts';
import { addNote, answerRequest, deleteRequest, openForClient, openOrCloseRequest } from './handle-request.ts';
import { anyRequest, listAllRequests, staffThread } from './staff-support-queries.ts';
import type { SupportHooks } from './support-routes.ts';

const schemas = {
  list: {
    summary: "List every client's support requests, last updated first",
    querystring: supportQuery,
    response: { 200: z.array(staffSupportRequest) },
  },
  read: { summary: 'Get a support request with its thread and notes', params, response: { 200: staffSupportThread } },
  open: {
    summary: 'Open a support request for a client',
    description: 'The request is `open`, so it waits in the inbox.',
    params,
    headers,
    response: { 200: sentSupportMessage },
  },
  answer: { summary: 'Answer a support request', params, headers, response: { 200: sentSupportMessage } },
  note: { summary: 'Add a note that the client never sees', params, headers, body: supportReply, response },
  change: { summary: 'Close or reopen a support request', params, headers, body: openOrClose, response },
  remove: { summary: 'Delete a support request with its files', params, headers, response },
};

export const staffSupportRoutes =
  (hooks: SupportHooks): Routes =>
  async (app, dependencies) => {
    const { settings, database } = dependencies;
    const write = writer(dependencies);
    const withForm = await acceptUploads(app, settings.dataDir);

    app.get('/api/staff/support-requests', { schema: schemas.list }, ({ query }) => listAllRequests(database, query));

    app.get('/api/staff/support-requests/:id', { schema: schemas.read }, ({ params }) =>
      staffThread(database, params.id),
    );

    app.post(
      '/api/staff/support-requests/:id/messages',
      { schema: schemas.answer, config: describeForm(staffSupportReply) },
      async (request, reply) => {
        const { id } = await anyRequest(database, request.params.id);
        return withForm(reply, staffSupportReply, (form) =>
          write(onceWithFiles(request, form), (transaction, act) =>
            answerRequest(transaction, id, { ...form.fields, attachments: form.uploads }, act),
          ),
        );
      },
    );

    app.post(
      '/api/staff/clients/:id/support-requests',
      { schema: schemas.open, config: describeForm(newSupportRequest) },
      (request, reply) =>
        withForm(reply, newSupportRequest, (form) =>
          write(onceWithFiles(request, form), (transaction, act) =>
            openForClient(transaction, request.params.id, form, act),
          ),
        ),
    );

    app.post('/api/staff/support-requests/:id/notes', { schema: schemas.note }, async (request) => {
      const { params, body } = request;
      await write(once(request), (transaction, act) => addNote(transaction, params.id, body.message, act));
      return success;
    });

    app.patch('/api/staff/support-requests/:id', { schema: schemas.change }, async (request) => {
      await write(once(request), async (transaction, act) => {
        await openOrCloseRequest(transaction, request.params.id, request.body, act);
        if (request.body.status === 'closed') hooks.afterClose(act);
      });
      return success;
    });

    app.delete('/api/staff/support-requests/:id', { schema: schemas.remove }, async (request) => {
      await write(once(request), async (transaction, act) => {
        await deleteRequest(transaction, request.params.id, act);
        hooks.afterClose(act);
      });
      return success;
    });
  };

import { newSupportRequest, sentSupportMessage, supportReply, supportRequest, supportThread } from '@brace/contract';
import type { FastifyPluginAsyncZod } from 'fastify-type-provider-zod';
import * as z from 'zod';
import { writeAs } from '../../identity/writes/write.ts';
import type { Dependencies } from '../../platform/dependencies.ts';
import { idParams as params, success, successResponse } from '../../platform/http/common-schemas.ts';
import { idempotencyHeaders as headers } from '../../platform/records/idempotency.ts';
import { acceptUploads, describeForm } from '../../platform/uploads/upload-form.ts';
import { sendReply, sendRequest } from './send-message.ts';
import { listRequests, ownRequest, withMessages } from './support-queries.ts';
import { closeRequest } from './support-threads.ts';

const schemas = {
  list: {
    summary: "List the client's support requests, last updated first",
    response: { 200: z.array(supportRequest) },
  },
  read: { summary: 'Get a support request with its thread', params, response: { 200: supportThread } },
  open: { summary: 'Ask for support', headers, response: { 200: sentSupportMessage } },
  reply: {
    summary: 'Add a message to a support request, reopening it',
    params,
    headers,
    response: { 200: sentSupportMessage },
  },
  close: { summary: 'Close a support request', params, response: successResponse },
};

export const supportRoutes: FastifyPluginAsyncZod<Dependencies> = async (app, dependencies) => {
  const { settings, database, clock } = dependencies;
  const withForm = await acceptUploads(app, settings.dataDir);

  app.get('/api/support-requests', { schema: schemas.list }, ({ user }) => listRequests(database, user.id));

  app.get('/api/support-requests/:id', { schema: schemas.read }, async ({ user, params }) =>
    withMessages(database, await ownRequest(database, user.id, params.id)),
  );

  app.post(
    '/api/support-requests',
    { schema: schemas.open, config: describeForm(newSupportRequest) },
    (request, reply) => withForm(reply, newSupportRequest, (form) => sendRequest(dependencies, request, form)),
  );

  app.post(
    '/api/support-requests/:id/messages',
    { schema: schemas.reply, config: describeForm(supportReply) },
    async (request, reply) => {
      // Before the files are read, which may take minutes.
      const { id } = await writeAs(dependencies, request, (transaction, client) =>
        ownRequest(transaction, client.id, request.params.id),
      );
      return withForm(reply, supportReply, (form) => sendReply(dependencies, request, form, id));
    },
  );

  app.post('/api/support-requests/:id/close', { schema: schemas.close }, async (request) => {
    await writeAs(dependencies, request, async (transaction, client) => {
      const { id } = await ownRequest(transaction, client.id, request.params.id);
      await closeRequest(transaction, id, clock());
    });
    return success;
  });
};

import {
  newSupportRequest,
  ownSupportQuery,
  seenMessage,
  sentSupportMessage,
  supportReply,
  supportRequest,
  supportThread,
} from '@brace/contract';
import * as z from 'zod';
import { onceWithFiles, signedIn } from '../../identity/writes/callers.ts';
import { writer } from '../../identity/writes/write.ts';
import type { Routes } from '../../platform/feature.ts';
import { idParams as params, success, successResponse } from '../../platform/http/common-schemas.ts';
import type { Act } from '../../platform/records/act.ts';
import { idempotencyHeaders as headers } from '../../platform/records/idempotency.ts';
import { acceptUploads, describeForm } from '../../platform/uploads/upload-form.ts';
import { refuseUploadsOverQuota } from '../orders/index.ts';
import { sendMessage } from './send-message.ts';
import { listRequests, ownRequest, supportMessages, withMessages } from './support-queries.ts';
import { closeRequest, insertRequest } from './support-threads.ts';

const schemas = {
  list: {
    summary: "List the company's support requests, last updated first",
    querystring: ownSupportQuery,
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
  seen: { summary: 'Mark the answers up to this one as read', params, body: seenMessage, response: successResponse },
  close: { summary: 'Close a support request', params, response: successResponse },
};

/** What support needs of the features that build on it. */
export interface SupportHooks {
  /** Either side has closed a request, or a founder has deleted one. */
  afterClose(act: Act): void;
}

export const supportRoutes =
  (hooks: SupportHooks): Routes =>
  async (app, dependencies) => {
    const { settings, database } = dependencies;
    const write = writer(dependencies);
    const withForm = await acceptUploads(app, settings.dataDir);

    app.get('/api/support-requests', { schema: schemas.list }, ({ user, query }) =>
      listRequests(database, user.companyId, query.orderNumber),
    );

    app.get('/api/support-requests/:id', { schema: schemas.read }, async ({ user, params }) =>
      withMessages(database, await ownRequest(database, user.companyId, params.id)),
    );

    app.post(
      '/api/support-requests',
      { schema: schemas.open, config: describeForm(newSupportRequest) },
      (request, reply) =>
        withForm(reply, newSupportRequest, (form) =>
          write(onceWithFiles(request, form, { name: 'support new', body: form.fields }), async (transaction, act) => {
            await refuseUploadsOverQuota(transaction, dependencies, act.actor.companyId, form.uploads);
            const id = await insertRequest(transaction, act.actor, form.fields, act);
            return sendMessage(transaction, { id, event: 'opened' }, form, settings, act);
          }),
        ),
    );

    app.post(
      '/api/support-requests/:id/messages',
      { schema: schemas.reply, config: describeForm(supportReply) },
      async (request, reply) => {
        // Before the files are read, which may take minutes.
        const { id } = await write(signedIn(request), (transaction, act) =>
          ownRequest(transaction, act.actor.companyId, request.params.id),
        );
        return withForm(reply, supportReply, (form) =>
          write(
            onceWithFiles(request, form, { name: `support replied ${id}`, body: form.fields }),
            async (transaction, act) => {
              await refuseUploadsOverQuota(transaction, dependencies, act.actor.companyId, form.uploads);
              return sendMessage(transaction, { id, event: 'replied' }, form, settings, act);
            },
          ),
        );
      },
    );

    app.post('/api/support-requests/:id/seen', { schema: schemas.seen }, async (request) => {
      await write(signedIn(request), async (transaction, act) => {
        const { id } = await ownRequest(transaction, act.actor.companyId, request.params.id);
        await supportMessages.markSeen(transaction, id, request.body.messageId);
      });
      return success;
    });

    app.post('/api/support-requests/:id/close', { schema: schemas.close }, async (request) => {
      await write(signedIn(request), async (transaction, act) => {
        const { id } = await ownRequest(transaction, act.actor.companyId, request.params.id);
        await closeRequest(transaction, id, act.now);
        hooks.afterClose(act);
      });
      return success;
    });
  };

import type { NewOrderMessage } from '@brace/contract';
import {
  conversationState,
  newOrderMessage,
  pageQuery,
  projectFileRules,
  seenMessage,
  seenVersion,
  sentOrderMessage,
  threadMessage,
} from '@brace/contract';
import * as z from 'zod';
import { once, onceWithFiles, signedIn } from '../../identity/writes/callers.ts';
import { writer } from '../../identity/writes/write.ts';
import type { Routes } from '../../platform/feature.ts';
import { idParams, success, successResponse } from '../../platform/http/common-schemas.ts';
import type { Account } from '../../platform/records/account.ts';
import { idempotencyHeaders, isKnownKey } from '../../platform/records/idempotency.ts';
import type { Side } from '../../platform/records/side.ts';
import { apiOf } from '../../platform/records/side.ts';
import { sendUpload } from '../../platform/uploads/send-upload.ts';
import type { UploadForm } from '../../platform/uploads/upload-form.ts';
import { acceptUploads, describeForm } from '../../platform/uploads/upload-form.ts';
import {
  lockOrder,
  lockOrderFor,
  orderFor,
  orderIdsOf,
  orderParams,
  quotaOf,
  refuseUploadsOverQuota,
} from '../orders/index.ts';
import { noteAnswer, orderMessages, postOrderMessage, removeMessage, settle } from './order-messages.ts';
import { conversationStateOf } from './waiting-conversations.ts';

const params = orderParams;
const headers = idempotencyHeaders;
const response = successResponse;
const pageSize = 50;

const schemas = {
  list: {
    summary: "List an order's messages, newest first",
    params,
    querystring: pageQuery,
    response: { 200: z.array(threadMessage) },
  },
  post: { summary: 'Write on an order, with files of any type', params, headers, response: { 200: sentOrderMessage } },
  seen: { summary: "Mark the founders' messages up to this one as read", params, body: seenMessage, response },
  download: { summary: "Download a file of an order's conversation, as a member or as staff", params: idParams },
  state: {
    summary: 'Tell whether the client waits for an answer on an order',
    params,
    response: { 200: conversationState },
  },
  settle: {
    summary: 'Take an order out of the inbox without an answer',
    params,
    headers,
    body: z.object(seenVersion).nullish(),
    response,
  },
  remove: {
    summary: 'Remove a message and its files',
    params: z.object({ ...params.shape, ...idParams.shape }),
    headers,
    response,
  },
};

/** Both sides read and write alike. */
export const messageRoutes =
  (side: Side): Routes =>
  async (app, dependencies) => {
    const { settings, database } = dependencies;
    const write = writer(dependencies);
    const withForm = await acceptUploads(app, settings.dataDir, projectFileRules);
    const path = `${apiOf[side]}/orders/:orderNumber/messages`;

    /** Spares a client the rest of an upload that cannot fit. A retry's files may have been counted already. */
    async function earlyQuota({ companyId }: Account, key: string | undefined) {
      return side === 'staff' || (await isKnownKey(database, key)) ? undefined : quotaOf(dependencies, companyId);
    }

    app.get(path, { schema: schemas.list }, async ({ user, params, query }) => {
      const { id } = await orderFor(database, side, user, params.orderNumber);
      return orderMessages.read(database, id, { limit: pageSize, ...query });
    });

    const config = { ...describeForm(newOrderMessage), takesLargeFiles: true };
    app.post(path, { schema: schemas.post, config }, async (request, reply) => {
      // Before the files are read, which may take minutes.
      const { id, seen } = await write(signedIn(request), async (transaction, { actor }) => {
        const order = await orderFor(transaction, side, actor, request.params.orderNumber);
        return { id: order.id, seen: await conversationStateOf(transaction, order.id) };
      });

      const post = (form: UploadForm<NewOrderMessage>) =>
        write(onceWithFiles(request, form), async (transaction, act) => {
          const order = await lockOrderFor(transaction, side, id, act);
          if (side === 'staff') await noteAnswer(transaction, id, seen);
          else await refuseUploadsOverQuota(transaction, dependencies, act.actor.companyId, form.uploads);
          return postOrderMessage(transaction, order, { ...form.fields, side, attachments: form.uploads }, act);
        });
      return withForm(reply, newOrderMessage, post, await earlyQuota(request.user, request.headers['idempotency-key']));
    });
  };

export const readerRoutes: Routes = async (app, dependencies) => {
  const { database, files } = dependencies;
  const write = writer(dependencies);

  app.post('/api/orders/:orderNumber/messages/seen', { schema: schemas.seen }, async (request) => {
    await write(signedIn(request), async (transaction, { actor }) => {
      const { id } = await orderFor(transaction, 'client', actor, request.params.orderNumber);
      await orderMessages.markSeen(transaction, id, request.body.messageId);
    });
    return success;
  });

  const download = { schema: schemas.download, config: { isDownload: true } };
  app.get('/api/order-message-files/:id', download, async ({ user, hasStaffRights, params }, reply) => {
    const visible = hasStaffRights ? undefined : orderIdsOf(database, user.companyId);
    return sendUpload(reply, files, await orderMessages.findFile(database, params.id, visible));
  });
};

export const staffConversationRoutes: Routes = async (app, dependencies) => {
  const { database } = dependencies;
  const write = writer(dependencies);

  app.get('/api/staff/orders/:orderNumber/conversation', { schema: schemas.state }, async ({ user, params }) => {
    const { id } = await orderFor(database, 'staff', user, params.orderNumber);
    return conversationStateOf(database, id);
  });

  app.post('/api/staff/orders/:orderNumber/conversation/settle', { schema: schemas.settle }, async (request) => {
    await write(once(request), async (transaction, act) => {
      const order = await lockOrder(transaction, request.params.orderNumber, act.now);
      await settle(transaction, order, request.body?.version, act);
    });
    return success;
  });

  app.delete('/api/staff/orders/:orderNumber/messages/:id', { schema: schemas.remove }, async (request) => {
    await write(once(request), async (transaction, act) => {
      const order = await lockOrder(transaction, request.params.orderNumber, act.now);
      await removeMessage(transaction, order, request.params.id, act);
    });
    return success;
  });
};

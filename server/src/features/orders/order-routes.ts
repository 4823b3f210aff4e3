import { newAuthorisation, newOrder, order, orderDetail, placedOrder } from '@brace/contract';
import * as z from 'zod';
import { once, signedIn } from '../../identity/writes/callers.ts';
import { writer } from '../../identity/writes/write.ts';
import type { Routes } from '../../platform/feature.ts';
import { idParams, success, successResponse } from '../../platform/http/common-schemas.ts';
import { idempotencyHeaders, runOnce } from '../../platform/records/idempotency.ts';
import { sendUpload } from '../../platform/uploads/send-upload.ts';
import { authoriseTest } from './authorise-test.ts';
import { cancelOrder } from './cancel-order.ts';
import type { OrderHooks } from './order-hooks.ts';
import { announceOrder } from './order-mails.ts';
import { answerWithProgress, updateFiles } from './order-progress.ts';
import { listOrders, ownOrder } from './order-queries.ts';
import { placedAnswer, placeOrder } from './place-order.ts';

const schemas = {
  list: {
    summary: "List the company's orders, newest first",
    querystring: z.object({
      limit: z.coerce.number().int().min(1).max(1000).optional(),
      before: z.string().optional(),
    }),
    response: { 200: z.array(order) },
  },
  read: {
    summary: 'Get an order, by its id or its number, with its progress and news',
    params: z.object({ id: z.string() }),
    response: { 200: orderDetail },
  },
  cancel: { summary: 'Cancel a pending order', params: z.object({ id: z.string() }), response: successResponse },
  place: { summary: 'Place an order', headers: idempotencyHeaders, body: newOrder, response: { 200: placedOrder } },
  authorise: {
    summary: "List a pending penetration test's targets, and authorise it",
    params: z.object({ id: z.string() }),
    headers: idempotencyHeaders,
    body: newAuthorisation,
    response: successResponse,
  },
  download: { summary: "Download a file of an order's update, as its client or as staff", params: idParams },
};

export const orderRoutes: Routes = async (app, { settings, database, files }) => {
  app.get('/orders', { schema: schemas.list }, ({ user, query }) => listOrders(database, user.companyId, query));

  app.get('/orders/:id', { schema: schemas.read }, async ({ user, params }, reply) => {
    const found = await ownOrder(database, user.companyId, params.id);
    return answerWithProgress(reply, database, { ...found, paymentInstructions: settings.site.paymentInstructions });
  });

  app.get(
    '/api/order-attachments/:id',
    { schema: schemas.download, config: { isDownload: true } },
    async ({ user, hasStaffRights, params }, reply) => {
      const file = updateFiles(database).innerJoin('orders', 'orders.id', 'orderId').where('file.id', '=', params.id);
      const visible = hasStaffRights ? file : file.where('orders.companyId', '=', user.companyId);
      return sendUpload(reply, files, await visible.executeTakeFirst());
    },
  );
};

/** What binds the company. */
export const ownerOrderRoutes =
  (hooks: OrderHooks): Routes =>
  async (app, dependencies) => {
    const write = writer(dependencies);

    app.post('/orders', { schema: schemas.place }, async (request) => {
      const { body } = request;
      const placed = await write(once(request, { name: 'orders', body }), async (transaction, act) => {
        const { actor: client, site, now } = act;
        const order = await placeOrder(transaction, body, { client, prices: site.prices, now });
        await announceOrder(transaction, { event: 'placed', order, client, site }, act);
        return { id: order.id, orderNumber: order.orderNumber };
      });
      return placedAnswer(placed);
    });

    app.post('/api/orders/:id/cancel', { schema: schemas.cancel }, async (request) => {
      await write(signedIn(request), async (transaction, act) => {
        const found = await ownOrder(transaction, act.actor.companyId, request.params.id);
        await cancelOrder(transaction, found, act);
        hooks.afterCancel(act);
      });
      return success;
    });

    app.post('/api/orders/:id/authorisation', { schema: schemas.authorise }, async (request) => {
      const { params, headers, body } = request;
      await write(signedIn(request), async (transaction, act) => {
        const found = await ownOrder(transaction, act.actor.companyId, params.id);
        // By the id, since a retry may name the order by its number.
        const call = { scope: `authorisation ${found.id} ${act.actor.id}`, key: headers['idempotency-key'], body };
        await runOnce(transaction, call, act.now, () => authoriseTest(transaction, found, body, act));
      });
      return success;
    });
  };

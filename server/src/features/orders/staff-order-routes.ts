import { earlierSite, orderChange, orderQuery, staffOrder, staffOrderDetail } from '@brace/contract';
import * as z from 'zod/mini';
import { once } from '../../identity/writes/callers.ts';
import { writer } from '../../identity/writes/write.ts';
import type { Routes } from '../../platform/feature.ts';
import { idParams, success, successResponse } from '../../platform/http/common-schemas.ts';
import { idempotencyHeaders as headers } from '../../platform/records/idempotency.ts';
import { heldMailAbout } from '../../platform/replies/held-mails.ts';
import { changeOrder } from './change-order.ts';
import type { OrderHooks } from './order-hooks.ts';
import { answerWithProgress, withProgress } from './order-progress.ts';
import { orderParams } from './order-values.ts';
import { recordSite, removeSite } from './record-site.ts';
import { anyOrder, listAllOrders } from './staff-order-queries.ts';

const params = orderParams;
const response = { 200: staffOrderDetail };

const schemas = {
  list: {
    summary: "List every client's orders, newest first",
    querystring: orderQuery,
    response: { 200: z.array(staffOrder) },
  },
  read: { summary: 'Get an order with its client, board and updates', params, response },
  change: {
    summary: 'Start, complete or cancel an order, or set its price',
    description: 'Send `status` or `amount`. `reason` goes with cancelling, and `unfinishedSteps` with completing.',
    params,
    headers,
    body: orderChange,
    response,
  },
  recordSite: {
    summary: 'Record a site that was built before the portal',
    description: 'It becomes a completed `web-dev` order with `isEarlierWork` and no price.',
    params: idParams,
    headers,
    body: earlierSite,
    response: { 200: staffOrder },
  },
  remove: {
    summary: 'Remove an earlier site that was recorded by mistake',
    params,
    headers,
    response: successResponse,
  },
};

export const staffOrderRoutes =
  (hooks: OrderHooks): Routes =>
  async (app, dependencies) => {
    const { database } = dependencies;
    const write = writer(dependencies);

    app.get('/api/staff/orders', { schema: schemas.list }, ({ query }) => listAllOrders(database, query));

    async function withHeldMail(orderNumber: string) {
      const order = await anyOrder(database, orderNumber);
      return { ...order, heldMail: await heldMailAbout(database, order.id) };
    }

    app.get('/api/staff/orders/:orderNumber', { schema: schemas.read }, async ({ params }, reply) =>
      answerWithProgress(reply, database, await withHeldMail(params.orderNumber)),
    );

    app.patch('/api/staff/orders/:orderNumber', { schema: schemas.change }, async (request) => {
      const { orderNumber } = request.params;
      await write(once(request), (transaction, act) => changeOrder(transaction, orderNumber, request.body, hooks, act));
      return withProgress(database, await withHeldMail(orderNumber));
    });

    app.post('/api/staff/clients/:id/sites', { schema: schemas.recordSite }, async (request) => {
      const { params, body } = request;
      const { id } = await write(once(request), (transaction, act) => recordSite(transaction, params.id, body, act));
      return anyOrder(database, id);
    });

    app.delete('/api/staff/orders/:orderNumber', { schema: schemas.remove }, async (request) => {
      await write(once(request), (transaction, act) => removeSite(transaction, request.params.orderNumber, hooks, act));
      return success;
    });
  };

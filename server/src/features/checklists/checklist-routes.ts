import { checklistItem, checklistItemChange, checklistTick, newChecklistItems } from '@brace/contract';
import * as z from 'zod';
import { once, signedIn } from '../../identity/writes/callers.ts';
import { writer } from '../../identity/writes/write.ts';
import type { Routes } from '../../platform/feature.ts';
import { idParams, success, successResponse } from '../../platform/http/common-schemas.ts';
import { idempotencyHeaders } from '../../platform/records/idempotency.ts';
import type { Side } from '../../platform/records/side.ts';
import { apiOf } from '../../platform/records/side.ts';
import { orderFor, orderParams } from '../orders/index.ts';
import { readChecklist } from './checklist-queries.ts';
import { addItems, changeItem, removeItem } from './edit-checklist.ts';

const headers = idempotencyHeaders;
const response = successResponse;

const schemas = {
  list: {
    summary: 'List what the agency needs for an order',
    params: orderParams,
    response: { 200: z.array(checklistItem) },
  },
  tick: { summary: 'Tick an item off, or open it again', params: idParams, body: checklistTick, response },
  add: {
    summary: 'Ask the client for things, in one mail',
    params: orderParams,
    headers,
    body: newChecklistItems,
    response,
  },
  change: { summary: 'Rename or tick an item', params: idParams, headers, body: checklistItemChange, response },
  remove: { summary: 'Remove an item', params: idParams, headers, response },
};

export const listRoutes =
  (side: Side): Routes =>
  async (app, { database }) => {
    app.get(`${apiOf[side]}/orders/:orderNumber/checklist`, { schema: schemas.list }, async ({ user, params }) => {
      const { id } = await orderFor(database, side, user, params.orderNumber);
      return readChecklist(database, id);
    });
  };

export const tickRoutes: Routes = async (app, dependencies) => {
  const write = writer(dependencies);

  app.patch('/api/checklist-items/:id', { schema: schemas.tick }, async (request) => {
    const { params, body } = request;
    await write(signedIn(request), (transaction, act) => changeItem(transaction, 'client', params.id, body, act));
    return success;
  });
};

export const staffChecklistRoutes: Routes = async (app, dependencies) => {
  const write = writer(dependencies);

  app.post('/api/staff/orders/:orderNumber/checklist', { schema: schemas.add }, async (request) => {
    const { params, body } = request;
    await write(once(request), (transaction, act) => addItems(transaction, params.orderNumber, body.titles, act));
    return success;
  });

  app.patch('/api/staff/checklist-items/:id', { schema: schemas.change }, async (request) => {
    const { params, body } = request;
    await write(once(request), (transaction, act) => changeItem(transaction, 'staff', params.id, body, act));
    return success;
  });

  app.delete('/api/staff/checklist-items/:id', { schema: schemas.remove }, async (request) => {
    await write(once(request), (transaction, act) => removeItem(transaction, request.params.id, act));
    return success;
  });
};

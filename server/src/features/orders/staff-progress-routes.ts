import { newStep, newUpdate, postedUpdate, seenVersion, stepChange, stepOrder } from '@brace/contract';
import * as z from 'zod/mini';
import { once, onceWithFiles } from '../../identity/writes/callers.ts';
import { writer } from '../../identity/writes/write.ts';
import type { Routes } from '../../platform/feature.ts';
import { idParams, successResponse as response, success } from '../../platform/http/common-schemas.ts';
import { idempotencyHeaders as headers } from '../../platform/records/idempotency.ts';
import { acceptUploads, describeForm } from '../../platform/uploads/upload-form.ts';
import { addStep, changeStep, removeStep, reorderSteps } from './edit-board.ts';
import { postUpdate, removeUpdate } from './order-updates.ts';
import { orderParams } from './order-values.ts';

const ofOrder = orderParams;
const ofPart = z.extend(ofOrder, idParams.shape);

const schemas = {
  addStep: { summary: "Add a step to an order's board", params: ofOrder, headers, body: newStep, response },
  reorderSteps: {
    summary: 'Put all the steps in a new order',
    description: '`stepIds` is the order that you want, and `seenStepIds` is the order that you saw.',
    params: ofOrder,
    headers,
    body: stepOrder,
    response,
  },
  changeStep: { summary: 'Edit, reorder or move on a step', params: ofPart, headers, body: stepChange, response },
  removeStep: { summary: 'Remove a step', params: ofPart, headers, querystring: z.object(seenVersion), response },
  postUpdate: {
    summary: 'Post an update, and mail its title to the client',
    params: ofOrder,
    headers,
    response: { 200: postedUpdate },
  },
  removeUpdate: { summary: 'Remove an update and its files', params: ofPart, headers, response },
};

export const staffProgressRoutes: Routes = async (app, dependencies) => {
  const { settings } = dependencies;
  const write = writer(dependencies);
  const withForm = await acceptUploads(app, settings.dataDir);

  app.post('/api/staff/orders/:orderNumber/steps', { schema: schemas.addStep }, async (request) => {
    await write(once(request), (transaction, act) =>
      addStep(transaction, request.params.orderNumber, request.body, act),
    );
    return success;
  });

  app.patch('/api/staff/orders/:orderNumber/steps', { schema: schemas.reorderSteps }, async (request) => {
    const { params, body } = request;
    await write(once(request), (transaction, act) => reorderSteps(transaction, params.orderNumber, body, act));
    return success;
  });

  app.patch('/api/staff/orders/:orderNumber/steps/:id', { schema: schemas.changeStep }, async (request) => {
    await write(once(request), (transaction, act) => changeStep(transaction, request.params, request.body, act));
    return success;
  });

  app.delete('/api/staff/orders/:orderNumber/steps/:id', { schema: schemas.removeStep }, async (request) => {
    await write(once(request), (transaction, act) =>
      removeStep(transaction, request.params, request.query.version, act),
    );
    return success;
  });

  app.post(
    '/api/staff/orders/:orderNumber/news',
    { schema: schemas.postUpdate, config: describeForm(newUpdate) },
    (request, reply) =>
      withForm(reply, newUpdate, (form) =>
        write(onceWithFiles(request, form), (transaction, act) =>
          postUpdate(transaction, request.params.orderNumber, { ...form.fields, attachments: form.uploads }, act),
        ),
      ),
  );

  app.delete('/api/staff/orders/:orderNumber/news/:id', { schema: schemas.removeUpdate }, async (request) => {
    await write(once(request), (transaction, act) => removeUpdate(transaction, request.params, act));

    return success;
  });
};

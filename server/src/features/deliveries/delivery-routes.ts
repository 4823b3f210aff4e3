import { delivery, madeDelivery, newDelivery, newObjection, projectFileRules } from '@brace/contract';
import * as z from 'zod';
import { once, onceWithFiles, signedIn } from '../../identity/writes/callers.ts';
import { writer } from '../../identity/writes/write.ts';
import type { Database } from '../../platform/database/open-database.ts';
import type { Routes } from '../../platform/feature.ts';
import { idParams, success, successResponse } from '../../platform/http/common-schemas.ts';
import type { Act } from '../../platform/records/act.ts';
import { idempotencyHeaders } from '../../platform/records/idempotency.ts';
import type { Side } from '../../platform/records/side.ts';
import { apiOf } from '../../platform/records/side.ts';
import { sendUpload } from '../../platform/uploads/send-upload.ts';
import { acceptUploads, describeForm } from '../../platform/uploads/upload-form.ts';
import { orderFor, orderIdsOf, orderParams } from '../orders/index.ts';
import { runAcceptanceClock } from './acceptance-clock.ts';
import { acceptAsClient, objectTo } from './answer-delivery.ts';
import { deliver, removeDelivery } from './deliver.ts';
import { deliveryFiles, deliveryRowsOf, listDeliveries } from './delivery-queries.ts';

const headers = idempotencyHeaders;
const response = successResponse;

const schemas = {
  list: {
    summary: "List an order's deliveries, newest first",
    params: orderParams,
    response: { 200: z.array(delivery) },
  },
  deliver: {
    summary: 'Deliver work, which starts the time for accepting it',
    params: orderParams,
    headers,
    response: { 200: madeDelivery },
  },
  accept: { summary: 'Accept a delivery. The final one completes its order', params: idParams, headers, response },
  object: { summary: 'Ask for changes to a delivery', params: idParams, headers, body: newObjection, response },
  remove: { summary: 'Remove a delivery that is not accepted, with its files', params: idParams, headers, response },
  download: { summary: "Download a delivery's file, as a member or as staff", params: idParams },
};

export const deliveryListRoutes =
  (side: Side): Routes =>
  async (app, { settings, database, clock }) => {
    app.get(`${apiOf[side]}/orders/:orderNumber/deliveries`, { schema: schemas.list }, async ({ user, params }) => {
      const order = await orderFor(database, side, user, params.orderNumber);
      return listDeliveries(database, order, { site: settings.site, now: clock() });
    });
  };

export const answerRoutes: Routes = async (app, dependencies) => {
  const { database, files } = dependencies;
  const write = writer(dependencies);

  // The clock runs first, so that an answer which comes too late finds the acceptance on record and on both screens.
  app.post('/api/deliveries/:id/accept', { schema: schemas.accept }, async (request) => {
    await runAcceptanceClock(dependencies, request.log);
    await write(once(request), (transaction, act) => acceptAsClient(transaction, request.params.id, act));
    return success;
  });

  app.post('/api/deliveries/:id/object', { schema: schemas.object }, async (request) => {
    const { params, body } = request;
    await runAcceptanceClock(dependencies, request.log);
    await write(once(request), (transaction, act) => objectTo(transaction, params.id, body.message, act));
    return success;
  });

  const download = { schema: schemas.download, config: { isDownload: true } };
  app.get('/api/delivery-files/:id', download, async ({ user, hasStaffRights, params }, reply) => {
    const file = deliveryFiles(database).where('file.id', '=', params.id);
    const visible = hasStaffRights ? file : file.where('orderId', 'in', orderIdsOf(database, user.companyId));
    return sendUpload(reply, files, await visible.executeTakeFirst());
  });
};

/** What deliveries need of the features that build on them. */
export interface DeliveryHooks {
  /** Called for each final delivery, with its order locked. */
  afterFinal(transaction: Database, orderId: string, act: Act): Promise<void>;
  /** Called when a running order's only final delivery has been removed, with the order locked. */
  afterFinalRemoved(transaction: Database, orderId: string, act: Act): Promise<void>;
}

export const staffDeliveryRoutes =
  (hooks: DeliveryHooks): Routes =>
  async (app, dependencies) => {
    const { settings } = dependencies;
    const write = writer(dependencies);
    const withForm = await acceptUploads(app, settings.dataDir, projectFileRules);
    const config = { ...describeForm(newDelivery), takesLargeFiles: true };

    app.post(
      '/api/staff/orders/:orderNumber/deliveries',
      { schema: schemas.deliver, config },
      async (request, reply) => {
        // Before the files are read, which may take minutes.
        const { id } = await write(signedIn(request), (transaction, { actor }) =>
          orderFor(transaction, 'staff', actor, request.params.orderNumber),
        );
        return withForm(reply, newDelivery, (form) =>
          write(onceWithFiles(request, form), async (transaction, act) => {
            const delivered = await deliver(transaction, id, { ...form.fields, attachments: form.uploads }, act);
            if (form.fields.isFinal) await hooks.afterFinal(transaction, id, act);
            return delivered;
          }),
        );
      },
    );

    app.delete('/api/staff/deliveries/:id', { schema: schemas.remove }, async (request) => {
      await write(once(request), async (transaction, act) => {
        const { order, delivery } = await removeDelivery(transaction, request.params.id, act);
        if (!delivery.isFinal || order.status !== 'inProgress') return;

        const others = await deliveryRowsOf(transaction, order.id);
        if (!others.some(({ isFinal }) => isFinal)) await hooks.afterFinalRemoved(transaction, order.id, act);
      });
      return success;
    });
  };

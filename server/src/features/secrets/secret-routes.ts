import { createHmac } from 'node:crypto';
import type { NewSecret } from '@brace/contract';
import { created, newSecret, revealedSecret, secret } from '@brace/contract';
import * as z from 'zod';
import { once, signedIn } from '../../identity/writes/callers.ts';
import { writer } from '../../identity/writes/write.ts';
import type { Routes } from '../../platform/feature.ts';
import { idParams, success, successResponse } from '../../platform/http/common-schemas.ts';
import { idempotencyHeaders } from '../../platform/records/idempotency.ts';
import type { Side } from '../../platform/records/side.ts';
import { apiOf } from '../../platform/records/side.ts';
import { sealingKey } from '../../platform/text/sealed-text.ts';
import { orderFor, orderParams } from '../orders/index.ts';
import { eraseSecret, revealSecret, shareSecret } from './handle-secret.ts';
import { listSecrets } from './secret-queries.ts';

const headers = idempotencyHeaders;

const schemas = {
  list: {
    summary: "List an order's secrets without their values, newest first",
    params: orderParams,
    response: { 200: z.array(secret) },
  },
  share: {
    summary: 'Share a secret on an order',
    description: 'The value is stored exactly as it is sent.',
    params: orderParams,
    headers,
    body: newSecret,
    response: { 200: created },
  },
  reveal: {
    summary: "Get a secret's value, which both sides then see on record",
    description: 'A retry is recorded too.',
    params: idParams,
    response: { 200: revealedSecret },
  },
  erase: {
    summary: "Erase a secret's value",
    description: 'The label and the record of its reveals stay.',
    params: idParams,
    headers,
    response: successResponse,
  },
};

/** Both sides may do the same. */
export const secretRoutes =
  (side: Side): Routes =>
  async (app, dependencies) => {
    const { database, appSecret, clock } = dependencies;
    const write = writer(dependencies);
    const api = apiOf[side];

    /** A retry is known by a hash of its body, and a plain one would let a weak password be guessed from the database. */
    function keyedDigest(orderNumber: string, body: NewSecret): string {
      const key = sealingKey(appSecret, '', 'secret retry');
      return createHmac('sha256', key)
        .update(JSON.stringify([orderNumber, body]))
        .digest('hex');
    }

    app.get(`${api}/orders/:orderNumber/secrets`, { schema: schemas.list }, async ({ user, params }) => {
      const { id } = await orderFor(database, side, user, params.orderNumber);
      return listSecrets(database, id, { appSecret, now: clock() });
    });

    app.post(`${api}/orders/:orderNumber/secrets`, { schema: schemas.share }, (request) => {
      const { params, body } = request;
      const call = { name: `secret ${side}`, body: keyedDigest(params.orderNumber, body) };
      return write(once(request, call), (transaction, act) =>
        shareSecret(transaction, side, params.orderNumber, body, act),
      );
    });

    // Never `once`, which would store the value, and give it again off the record.
    app.post(`${api}/secrets/:id/reveal`, { schema: schemas.reveal }, (request) =>
      write(signedIn(request), (transaction, act) => revealSecret(transaction, side, request.params.id, act)),
    );

    app.delete(`${api}/secrets/:id`, { schema: schemas.erase }, async (request) => {
      await write(once(request), (transaction, act) => eraseSecret(transaction, side, request.params.id, act));
      return success;
    });
  };

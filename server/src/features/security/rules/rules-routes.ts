import { created, newRules, proposedRules, rulesVersion, testRules } from '@brace/contract';
import * as z from 'zod/mini';
import { once } from '../../../identity/writes/callers.ts';
import { writer } from '../../../identity/writes/write.ts';
import type { Routes } from '../../../platform/feature.ts';
import { idParams, success, successResponse } from '../../../platform/http/common-schemas.ts';
import { idempotencyHeaders as headers } from '../../../platform/records/idempotency.ts';
import { apiOf, type Side } from '../../../platform/records/side.ts';
import { orderParams as params } from '../../orders/index.ts';
import { testFor } from '../records/test-access.ts';
import { confirmRules, dropProposal, proposeRules } from './change-rules.ts';
import { readRules } from './read-rules.ts';

const schemas = {
  read: { summary: "Read a test's rules of engagement, in all their versions", params, response: { 200: testRules } },
  confirm: {
    summary: "Confirm a new version of a test's rules, which authorises it",
    description: '`startsAt` and `endsAt` may be instants or whole days.',
    params,
    headers,
    body: newRules,
    response: { 200: z.pick(rulesVersion, { version: true }) },
  },
  propose: {
    summary: 'Propose rules for an owner to confirm',
    params,
    headers,
    body: proposedRules,
    response: { 200: created },
  },
  drop: { summary: 'Decline or withdraw proposed rules', params: idParams, headers, response: successResponse },
};

export const rulesRoutes =
  (side: Side): Routes =>
  async (app, { database, clock }) => {
    app.get(`${apiOf[side]}/orders/:orderNumber/rules`, { schema: schemas.read }, async ({ user, params }) => {
      const { id } = await testFor(database, side, user, params.orderNumber);
      return readRules(database, id, clock());
    });
  };

export const ruleChangeRoutes =
  (side: Side): Routes =>
  async (app, dependencies) => {
    const write = writer(dependencies);

    if (side === 'client') {
      app.post('/api/orders/:orderNumber/rules', { schema: schemas.confirm }, (request) =>
        write(once(request), (transaction, act) =>
          confirmRules(transaction, request.params.orderNumber, request.body, act),
        ),
      );
    } else {
      app.post('/api/staff/orders/:orderNumber/rules', { schema: schemas.propose }, (request) =>
        write(once(request), (transaction, act) =>
          proposeRules(transaction, request.params.orderNumber, request.body, act),
        ),
      );
    }

    app.delete(`${apiOf[side]}/rule-proposals/:id`, { schema: schemas.drop }, async (request) => {
      await write(once(request), (transaction, act) => dropProposal(transaction, side, request.params.id, act));
      return success;
    });
  };

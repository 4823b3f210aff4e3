import { created, newRetest } from '@brace/contract';
import * as z from 'zod/mini';
import { once } from '../../../identity/writes/callers.ts';
import { writer } from '../../../identity/writes/write.ts';
import type { Routes } from '../../../platform/feature.ts';
import { success, successResponse } from '../../../platform/http/common-schemas.ts';
import { idempotencyHeaders as headers } from '../../../platform/records/idempotency.ts';
import { orderParams as params } from '../../orders/index.ts';
import { finishWithoutReport, grantRetest, requestRetest } from './retests.ts';

const schemas = {
  request: { summary: 'Ask for the re-test', params, headers, body: z.nullish(newRetest), response: { 200: created } },
  grant: { summary: 'Let the client ask for one more re-test', params, headers, response: successResponse },
  finish: { summary: 'Finish a re-test without a new report', params, headers, response: successResponse },
};

export const retestRoutes: Routes = async (app, dependencies) => {
  const write = writer(dependencies);

  app.post('/api/orders/:orderNumber/retest', { schema: schemas.request }, (request) =>
    write(once(request), (transaction, act) =>
      requestRetest(transaction, request.params.orderNumber, request.body?.message ?? '', act),
    ),
  );
};

export const staffRetestRoutes: Routes = async (app, dependencies) => {
  const write = writer(dependencies);

  app.post('/api/staff/orders/:orderNumber/retest/grant', { schema: schemas.grant }, async (request) => {
    await write(once(request), (transaction, act) => grantRetest(transaction, request.params.orderNumber, act));
    return success;
  });

  app.post('/api/staff/orders/:orderNumber/retest/finish', { schema: schemas.finish }, async (request) => {
    await write(once(request), (transaction, act) => finishWithoutReport(transaction, request.params.orderNumber, act));
    return success;
  });
};

import { findingsProtection, order, pageQuery, recordedDownload, testOverview, waitingOnTest } from '@brace/contract';
import * as z from 'zod';
import { once } from '../../identity/writes/callers.ts';
import { writer } from '../../identity/writes/write.ts';
import type { Routes } from '../../platform/feature.ts';
import { successResponse as response, success } from '../../platform/http/common-schemas.ts';
import { idempotencyHeaders as headers } from '../../platform/records/idempotency.ts';
import { apiOf, type Side } from '../../platform/records/side.ts';
import { orderParams as params, toOrder } from '../orders/index.ts';
import { eraseFindings, setProtection } from './protection.ts';
import { listDownloads } from './records/downloads.ts';
import { testFor } from './records/test-access.ts';
import { overviewOf, testsOf, waitingOnTests } from './test-overview.ts';

const pageSize = 50;

const schemas = {
  overview: { summary: "Read a test's counts, reports and re-tests", params, response: { 200: testOverview } },
  downloads: {
    summary: "List who has downloaded a test's files, newest first",
    params,
    querystring: pageQuery,
    response: { 200: z.array(recordedDownload) },
  },
  list: { summary: "List the company's penetration tests, newest first", response: { 200: z.array(order) } },
  waiting: { summary: 'List what waits for this member on any test', response: { 200: z.array(waitingOnTest) } },
  protect: {
    summary: "Require two-step login of everybody who reads the company's findings, or stop that",
    headers,
    body: findingsProtection,
    response,
  },
  erase: {
    summary: "Erase a finished test's findings, evidence and reports. Its letters stay",
    params,
    headers,
    response,
  },
};

export const overviewRoutes =
  (side: Side): Routes =>
  async (app, dependencies) => {
    const { database } = dependencies;
    const path = `${apiOf[side]}/orders/:orderNumber`;

    app.get(`${path}/test`, { schema: schemas.overview }, async ({ user, params }) =>
      overviewOf(dependencies, await testFor(database, side, user, params.orderNumber), user),
    );

    app.get(`${path}/downloads`, { schema: schemas.downloads }, async ({ user, params, query }) => {
      const { id } = await testFor(database, side, user, params.orderNumber);
      return listDownloads(database, id, { limit: pageSize, ...query });
    });
  };

export const companyTestRoutes: Routes = async (app, { database }) => {
  app.get('/api/tests', { schema: schemas.list }, async ({ user }) =>
    (await testsOf(database, user.companyId).execute()).map(toOrder),
  );

  app.get('/api/tests/waiting', { schema: schemas.waiting }, ({ user }) => waitingOnTests(database, user));
};

export const protectionRoutes: Routes = async (app, dependencies) => {
  const write = writer(dependencies);

  app.patch('/api/company/findings-protection', { schema: schemas.protect }, async (request) => {
    await write(once(request), (transaction, act) => setProtection(transaction, request.body.requiresTwoStep, act));
    return success;
  });

  app.delete('/api/orders/:orderNumber/findings', { schema: schemas.erase }, async (request) => {
    await write(once(request), (transaction, act) => eraseFindings(transaction, request.params.orderNumber, act));
    return success;
  });
};

import { retainer, retainerDetail, retainerQuery, roleHas, staffRetainerQuery, tierChange } from '@brace/contract';
import * as z from 'zod';
import { companyIdOf } from '../../../identity/accounts/membership.ts';
import type { RouteRequest } from '../../../identity/writes/callers.ts';
import { once, underOfficeLock } from '../../../identity/writes/callers.ts';
import { writer } from '../../../identity/writes/write.ts';
import type { Database } from '../../../platform/database/open-database.ts';
import type { Dependencies } from '../../../platform/dependencies.ts';
import type { Routes } from '../../../platform/feature.ts';
import type { Account } from '../../../platform/records/account.ts';
import type { Act } from '../../../platform/records/act.ts';
import { idempotencyHeaders as headers } from '../../../platform/records/idempotency.ts';
import { momentOf } from '../../../platform/records/moment.ts';
import { apiOf, type Side } from '../../../platform/records/side.ts';
import { orderParams as params } from '../../orders/index.ts';
import type { Running } from './change-retainer.ts';
import { chooseTier, endAfterMonth, lockRunning, resume } from './change-retainer.ts';
import { listRetainers, presentDetail } from './present-retainers.ts';
import { allRetainers, readRetainer, retainersOf } from './read-retainers.ts';

const response = { 200: retainerDetail };
const list = { 200: z.array(retainer) };

const schemas = {
  own: {
    summary: "List the company's running retainers, with this month's hours",
    description: 'With `orderNumber`, it gives that retainer even if it has ended.',
    querystring: retainerQuery,
    response: list,
  },
  all: {
    summary: "List the running retainers, with this month's hours",
    querystring: staffRetainerQuery,
    response: list,
  },
  read: { summary: 'Get a retainer with all of its months, also one that has ended', params, response },
  tier: { summary: "Choose the tier of the retainer's next month", params, headers, body: tierChange, response },
  end: { summary: 'End a retainer with its current month', params, headers, response },
  resume: { summary: "Take back a retainer's end, before its last day has passed", params, headers, response },
};

async function readFor(dependencies: Dependencies, side: Side, viewer: Account, orderNumber: string) {
  const { database } = dependencies;
  const moment = momentOf(dependencies);
  if (side === 'staff')
    return presentDetail(database, await readRetainer(database, orderNumber, moment), 'all', moment);

  const own = await readRetainer(database, orderNumber, moment, retainersOf(database, viewer.companyId));
  return presentDetail(database, own, roleHas(viewer.companyRole, 'billing') ? 'issued' : 'none', moment);
}

export const retainerRoutes: Routes = async (app, dependencies) => {
  const { database } = dependencies;

  app.get('/api/retainers', { schema: schemas.own }, ({ user, query }) =>
    listRetainers(database, retainersOf(database, user.companyId), query, momentOf(dependencies)),
  );

  app.get('/api/retainers/:orderNumber', { schema: schemas.read }, ({ user, params }) =>
    readFor(dependencies, 'client', user, params.orderNumber),
  );
};

export const staffRetainerRoutes: Routes = async (app, dependencies) => {
  const { database } = dependencies;

  app.get('/api/staff/retainers', { schema: schemas.all }, ({ query }) => {
    const all = allRetainers(database);
    const among = query.clientId ? all.where('companyId', '=', companyIdOf(database, query.clientId)) : all;
    return listRetainers(database, among, query, momentOf(dependencies));
  });

  app.get('/api/staff/retainers/:orderNumber', { schema: schemas.read }, ({ user, params }) =>
    readFor(dependencies, 'staff', user, params.orderNumber),
  );
};

export const changeRoutes =
  (side: Side): Routes =>
  async (app, dependencies) => {
    const path = `${apiOf[side]}/retainers/:orderNumber`;
    const write = writer(dependencies);

    async function change(
      request: RouteRequest & { params: { orderNumber: string } },
      work: (transaction: Database, running: Running, act: Act) => Promise<void>,
    ) {
      const { orderNumber } = request.params;
      await write(underOfficeLock(once(request)), async (transaction, act) =>
        work(transaction, await lockRunning(transaction, side, orderNumber, act), act),
      );
      return readFor(dependencies, side, request.user, orderNumber);
    }

    app.post(`${path}/tier`, { schema: schemas.tier }, (request) =>
      change(request, (transaction, running, act) => chooseTier(transaction, running, request.body, act)),
    );
    app.post(`${path}/end`, { schema: schemas.end }, (request) => change(request, endAfterMonth));
    app.post(`${path}/resume`, { schema: schemas.resume }, (request) => change(request, resume));
  };

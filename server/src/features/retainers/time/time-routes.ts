import { newTime, staffTimeEntry, staffTimeQuery, timeChange, timeEntry, timeQuery } from '@brace/contract';
import * as z from 'zod';
import { once } from '../../../identity/writes/callers.ts';
import { writer } from '../../../identity/writes/write.ts';
import type { Routes } from '../../../platform/feature.ts';
import { idParams as params, success, successResponse } from '../../../platform/http/common-schemas.ts';
import { idempotencyHeaders as headers } from '../../../platform/records/idempotency.ts';
import { correctTime, logTime, removeTime } from './log-time.ts';
import { allTime, listTime, readEntry, timeOf } from './read-time.ts';

const response = { 200: staffTimeEntry };

const schemas = {
  own: {
    summary: 'List the time that was logged for the company, the last day first',
    querystring: timeQuery,
    response: { 200: z.array(timeEntry) },
  },
  all: {
    summary: 'List all logged time, the last day first',
    querystring: staffTimeQuery,
    response: { 200: z.array(staffTimeEntry) },
  },
  log: {
    summary: 'Log time on an order or a support request',
    description: 'Send `orderNumber` or `requestId`. `retainerNumber` chooses between two retainers that could pay.',
    headers,
    body: newTime,
    response,
  },
  correct: { summary: 'Correct time that is not billed yet', params, headers, body: timeChange, response },
  remove: { summary: 'Remove time that is not billed yet', params, headers, response: successResponse },
};

export const timeRoutes: Routes = async (app, { database }) => {
  app.get('/api/time-entries', { schema: schemas.own }, ({ user, query }) =>
    listTime(database, timeOf(database, user.companyId), query),
  );
};

export const staffTimeRoutes: Routes = async (app, dependencies) => {
  const { database } = dependencies;
  const write = writer(dependencies);

  app.get('/api/staff/time', { schema: schemas.all }, ({ query }) => listTime(database, allTime(database), query));

  app.post('/api/staff/time', { schema: schemas.log }, async (request) => {
    const { id } = await write(once(request), async (transaction, act) => ({
      id: await logTime(transaction, request.body, act),
    }));
    return readEntry(database, id);
  });

  app.patch('/api/staff/time/:id', { schema: schemas.correct }, async (request) => {
    await write(once(request), (transaction, act) => correctTime(transaction, request.params.id, request.body, act));
    return readEntry(database, request.params.id);
  });

  app.delete('/api/staff/time/:id', { schema: schemas.remove }, async (request) => {
    await write(once(request), (transaction, act) => removeTime(transaction, request.params.id, act));
    return success;
  });
};

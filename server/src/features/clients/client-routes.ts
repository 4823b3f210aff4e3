import { clientChange, clientInvitation, searchQuery, staffClient, staffClientDetail } from '@brace/contract';
import * as z from 'zod/mini';
import { canConfirm, isConfirmed } from '../../identity/accounts/is-confirmed.ts';
import { refuseIfTaken } from '../../identity/accounts/taken-fields.ts';
import { once } from '../../identity/writes/callers.ts';
import { writer } from '../../identity/writes/write.ts';
import type { Routes } from '../../platform/feature.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { idParams as params, success, successResponse } from '../../platform/http/common-schemas.ts';
import { idempotencyHeaders as headers } from '../../platform/records/idempotency.ts';
import { orderStatistics } from '../orders/index.ts';
import { changeClient } from './change-client.ts';
import { listClients, readClient, type StoredClient } from './client-queries.ts';
import { inviteAgain, inviteClient } from './invite-client.ts';

const schemas = {
  list: {
    summary: 'List the clients, newest first',
    querystring: searchQuery,
    response: { 200: z.array(staffClient) },
  },
  read: {
    summary: 'Get a client with their totals',
    description: "A founder's account is not a client, and gets 404.",
    params,
    response: { 200: staffClientDetail },
  },
  invite: { summary: 'Invite a new client by mail', headers, body: clientInvitation, response: { 200: staffClient } },
  inviteAgain: { summary: 'Mail a new link to an invited client', params, headers, response: successResponse },
  change: {
    summary: "Correct a client's address, or disable or enable the account",
    params,
    headers,
    body: clientChange,
    response: { 200: staffClientDetail },
  },
};

export const clientRoutes: Routes = async (app, dependencies) => {
  const { database } = dependencies;
  const write = writer(dependencies);

  async function withConfirmation(clients: StoredClient[]) {
    const isAsked = clients.some(({ unconfirmedSince }) => unconfirmedSince) && (await canConfirm(dependencies));
    return clients.map((client) => ({ ...client, isEmailConfirmed: !isAsked || !client.unconfirmedSince }));
  }

  async function readDetail(id: string) {
    const client = await readClient(database, id);
    const isEmailConfirmed = await isConfirmed(dependencies, client);
    return { ...client, isEmailConfirmed, statistics: await orderStatistics(database, client.company.id) };
  }

  app.get('/api/staff/clients', { schema: schemas.list }, async ({ query }) =>
    withConfirmation(await listClients(database, query)),
  );

  app.get('/api/staff/clients/:id', { schema: schemas.read }, ({ params }) => readDetail(params.id));

  app.post('/api/staff/clients', { schema: schemas.invite }, async (request) => {
    const { id } = await write(once(request), (transaction, act) => inviteClient(transaction, request.body, act));
    return readDetail(id);
  });

  app.post('/api/staff/clients/:id/invitation', { schema: schemas.inviteAgain }, async (request) => {
    await write(once(request), (transaction, act) => inviteAgain(transaction, request.params.id, act));
    return success;
  });

  app.patch('/api/staff/clients/:id', { schema: schemas.change }, async (request) => {
    const { params, body } = request;
    const change = { ...body, canMailLink: await canConfirm(dependencies) };
    try {
      await write(once(request), (transaction, act) => changeClient(transaction, params.id, change, act));
    } catch (error) {
      if (body.email && !(error instanceof ApiError)) await refuseIfTaken(database, params.id, 'email', body.email);
      throw error;
    }
    return readDetail(params.id);
  });
};

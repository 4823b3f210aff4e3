import { acceptance, acceptedOffer, declining, offer, offerQuery } from '@brace/contract';
import * as z from 'zod';
import { once, underOfficeLock } from '../../../identity/writes/callers.ts';
import { writer } from '../../../identity/writes/write.ts';
import type { Database } from '../../../platform/database/open-database.ts';
import type { Routes } from '../../../platform/feature.ts';
import { success, successResponse } from '../../../platform/http/common-schemas.ts';
import type { Account } from '../../../platform/records/account.ts';
import type { Act } from '../../../platform/records/act.ts';
import { idempotencyHeaders } from '../../../platform/records/idempotency.ts';
import { momentOf } from '../../../platform/records/moment.ts';
import { sendPdf } from '../documents/stored-pdfs.ts';
import { documentParams } from '../records/document-numbers.ts';
import { acceptOffer, issueDeposit } from './accept-offer.ts';
import { declineOffer } from './close-offer.ts';
import { allOffers, listOffers, offeredTo, readOffer } from './read-offers.ts';

const headers = idempotencyHeaders;
const params = documentParams;

const schemas = {
  list: {
    summary: "List the company's offers, newest first",
    querystring: offerQuery,
    response: { 200: z.array(offer) },
  },
  read: { summary: 'Get an offer, by its id or its number', params, response: { 200: offer } },
  pdf: { summary: 'Download an offer, as a member or as staff', params },
  accept: {
    summary: "Accept one of the company's offers",
    params,
    headers,
    body: acceptance,
    response: { 200: acceptedOffer },
  },
  decline: {
    summary: "Decline one of the company's offers",
    params,
    headers,
    body: declining,
    response: successResponse,
  },
};

export const offerRoutes: Routes = async (app, dependencies) => {
  const { database } = dependencies;

  app.get('/api/offers', { schema: schemas.list }, ({ user, query }) =>
    listOffers(database, offeredTo(database, user.companyId), query, momentOf(dependencies)),
  );

  app.get('/api/offers/:id', { schema: schemas.read }, ({ user, params }) =>
    readOffer(offeredTo(database, user.companyId), params.id, momentOf(dependencies)),
  );

  const download = { schema: schemas.pdf, config: { isDownload: true } };
  app.get('/api/offers/:id/pdf', download, async ({ user, hasStaffRights, params }, reply) => {
    const visible = hasStaffRights ? allOffers(database) : offeredTo(database, user.companyId);
    return sendPdf(reply, dependencies, await readOffer(visible, params.id, momentOf(dependencies)));
  });
};

export const offerAnswerRoutes: Routes = async (app, dependencies) => {
  const write = writer(dependencies);
  const ownOffer = (transaction: Database, id: string, act: Act<Account>) =>
    readOffer(offeredTo(transaction, act.actor.companyId), id, act);

  app.post('/api/offers/:id/accept', { schema: schemas.accept }, async (request) => {
    const accepted = await write(underOfficeLock(once(request)), async (transaction, act) =>
      acceptOffer(transaction, await ownOffer(transaction, request.params.id, act), request.body, act),
    );
    return issueDeposit(dependencies, accepted, request.log);
  });

  app.post('/api/offers/:id/decline', { schema: schemas.decline }, async (request) => {
    await write(underOfficeLock(once(request)), async (transaction, act) =>
      declineOffer(transaction, await ownOffer(transaction, request.params.id, act), request.body.reason, act),
    );
    return success;
  });
};

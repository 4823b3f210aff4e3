import { newOffer, offer, staffOffer, staffOfferQuery } from '@brace/contract';
import * as z from 'zod';
import { once, signedIn } from '../../../identity/writes/callers.ts';
import { writer } from '../../../identity/writes/write.ts';
import type { Routes } from '../../../platform/feature.ts';
import { pageNotLive } from '../../../platform/http/api-error.ts';
import { success, successResponse } from '../../../platform/http/common-schemas.ts';
import { idempotencyHeaders } from '../../../platform/records/idempotency.ts';
import { momentOf } from '../../../platform/records/moment.ts';
import { printingWriter } from '../documents/printing-writer.ts';
import { documentParams } from '../records/document-numbers.ts';
import { deleteOffer, withdrawOffer } from './close-offer.ts';
import { composeOffer, sendOffer } from './make-offer.ts';
import { offerPage } from './offer-mails.ts';
import { allOffers, listOffers, readOffer } from './read-offers.ts';

const headers = idempotencyHeaders;
const params = documentParams;
const response = { 200: staffOffer };

const schemas = {
  list: {
    summary: 'List all offers, newest first',
    querystring: staffOfferQuery,
    response: { 200: z.array(staffOffer) },
  },
  read: { summary: 'Get an offer, by its id or its number', params, response },
  preview: {
    summary: 'Show an offer as it would be sent, and store nothing',
    body: newOffer,
    response: { 200: offer },
  },
  send: {
    summary: 'Make an offer or a change request, and mail it with its PDF',
    description: 'With `orderNumber`, it is a change request for that order.',
    headers,
    body: newOffer,
    response,
  },
  withdraw: { summary: 'Withdraw an offer that has no answer', params, headers, response: successResponse },
  remove: {
    summary: 'Delete an offer that was not accepted, with its PDF',
    params,
    headers,
    response: successResponse,
  },
};

export const staffOfferRoutes: Routes = async (app, dependencies) => {
  const { settings, database } = dependencies;
  const write = writer(dependencies);
  const writeAndPrint = printingWriter(dependencies);
  const read = (id: string) => readOffer(allOffers(database), id, momentOf(dependencies));

  app.get('/api/staff/offers', { schema: schemas.list }, ({ query }) =>
    listOffers(database, allOffers(database), query, momentOf(dependencies)),
  );

  app.get('/api/staff/offers/:id', { schema: schemas.read }, ({ params }) => read(params.id));

  app.post('/api/staff/offers/preview', { schema: schemas.preview }, (request) =>
    write(
      signedIn(request),
      async (transaction, act) => (await composeOffer(transaction, request.body, { ...act, settings })).offer,
    ),
  );

  app.post('/api/staff/offers', { schema: schemas.send }, async (request) => {
    const { id } = await writeAndPrint(once(request), async (transaction, act) => {
      if (!(await act.hasLivePage(offerPage))) throw pageNotLive(offerPage, 'mf-billing');
      return { id: (await sendOffer(transaction, request.body, act)).id };
    });
    return read(id);
  });

  app.post('/api/staff/offers/:id/withdraw', { schema: schemas.withdraw }, async (request) => {
    await write(once(request), (transaction, act) => withdrawOffer(transaction, request.params.id, act));
    return success;
  });

  app.delete('/api/staff/offers/:id', { schema: schemas.remove }, async (request) => {
    await write(once(request), (transaction, act) => deleteOffer(transaction, request.params.id, act));
    return success;
  });
};

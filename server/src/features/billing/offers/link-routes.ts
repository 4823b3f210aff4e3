import {
  acceptedOffer,
  linkAcceptance,
  linkDeclining,
  linkedOffer,
  newcomersPassword,
  offerLink,
} from '@brace/contract';
import type { FastifyRequest } from 'fastify';
import type * as z from 'zod/mini';
import { findHolder } from '../../../identity/accounts/address-holders.ts';
import { hashPassword } from '../../../identity/accounts/passwords.ts';
import { anybody, holderOfSession, underOfficeLock } from '../../../identity/writes/callers.ts';
import { writer } from '../../../identity/writes/write.ts';
import type { Database } from '../../../platform/database/open-database.ts';
import type { Routes } from '../../../platform/feature.ts';
import { success, successResponse } from '../../../platform/http/common-schemas.ts';
import { parseFields } from '../../../platform/http/parse-fields.ts';
import { signedOutWriteLimit } from '../../../platform/http/rate-limits.ts';
import type { Act } from '../../../platform/records/act.ts';
import type { KeyedCall } from '../../../platform/records/idempotency.ts';
import { idempotencyHeaders, isRepeat } from '../../../platform/records/idempotency.ts';
import { momentOf } from '../../../platform/records/moment.ts';
import { hashToken } from '../../../platform/text/secret-token.ts';
import { sendPdf } from '../documents/stored-pdfs.ts';
import { acceptAsNewcomer, acceptWithLink, issueDeposit, ownerMustLogIn } from './accept-offer.ts';
import { declineOffer, offerClosed, refuseUnlessOpen } from './close-offer.ts';
import { readLinkedOffer } from './read-offers.ts';

const headers = idempotencyHeaders;

const schemas = {
  read: {
    summary: 'Read the offer of a mailed link, without using it up',
    querystring: offerLink,
    response: { 200: linkedOffer },
  },
  pdf: { summary: 'Download the offer of a mailed link', querystring: offerLink },
  accept: {
    summary: 'Accept an offer, with a new account or as an owner who is logged in',
    description: 'A new account needs `password`. The call starts no session.',
    headers,
    body: linkAcceptance,
    response: { 200: acceptedOffer },
  },
  decline: { summary: 'Decline the offer of a mailed link', headers, body: linkDeclining, response: successResponse },
};

/** They need no session, since a lead has no account yet. */
export const offerLinkRoutes: Routes = async (app, dependencies) => {
  const { database } = dependencies;
  const write = writer(dependencies);
  const config = { rateLimit: signedOutWriteLimit };

  async function read(token: string) {
    const offer = await readLinkedOffer(database, token, momentOf(dependencies));
    return { ...offer, hasAccount: (await findHolder(database, offer.email)) !== undefined };
  }

  /** The password is no part of it, since it is stored. */
  function keyedCall(name: string, token: string, key: string | undefined, body: unknown): KeyedCall {
    return { scope: `${name} ${hashToken(token)}`, key, body };
  }

  async function accept(request: FastifyRequest, body: z.infer<typeof linkAcceptance>, call: KeyedCall) {
    const { token, password, ...wish } = body;
    const visitor = underOfficeLock({ ...anybody, once: call, log: request.log });
    const offerIn = (transaction: Database, act: Act) => readLinkedOffer(transaction, token, act);

    // The first call may have made the account, to which its sender is not logged in.
    if (await isRepeat(database, call)) return write(visitor, () => Promise.reject(offerClosed('accepted')));

    const offer = await read(token);
    refuseUnlessOpen(offer);
    if (offer.hasAccount) {
      const holder = await holderOfSession(dependencies, request);
      if (!holder) throw ownerMustLogIn();
      return write(underOfficeLock({ ...holder, once: call }), async (transaction, act) =>
        acceptWithLink(transaction, await offerIn(transaction, act), wish, act),
      );
    }

    const passwordHash = await hashPassword(parseFields(newcomersPassword, { password }).password);
    return write(visitor, async (transaction, act) =>
      acceptAsNewcomer(transaction, await offerIn(transaction, act), wish, passwordHash, act),
    );
  }

  app.get('/api/offer', { schema: schemas.read, config }, ({ query }) => read(query.token));

  app.get('/api/offer/pdf', { schema: schemas.pdf, config }, async ({ query }, reply) =>
    sendPdf(reply, dependencies, await read(query.token)),
  );

  app.post('/api/offers/accept', { schema: schemas.accept, config }, async (request) => {
    const { token, name, company } = request.body;
    const call = keyedCall('acceptOffer', token, request.headers['idempotency-key'], { name, company });
    return issueDeposit(dependencies, await accept(request, request.body, call), request.log);
  });

  app.post('/api/offers/decline', { schema: schemas.decline, config }, async (request) => {
    const { token, reason } = request.body;
    const once = keyedCall('declineOffer', token, request.headers['idempotency-key'], { reason });
    await write(underOfficeLock({ ...anybody, once }), async (transaction, act) =>
      declineOffer(transaction, await readLinkedOffer(transaction, token, act, 'owner'), reason, act),
    );
    return success;
  });
};

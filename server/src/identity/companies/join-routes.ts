import { invitationLink, invitationPreview, joining, newMember } from '@brace/contract';
import type { FastifyRequest } from 'fastify';
import { lockOffice } from '../../platform/audit/audit-trail.ts';
import type { Routes } from '../../platform/feature.ts';
import { success, successResponse } from '../../platform/http/common-schemas.ts';
import { parseFields } from '../../platform/http/parse-fields.ts';
import { signedOutWriteLimit } from '../../platform/http/rate-limits.ts';
import { requestLanguage } from '../../platform/http/request-language.ts';
import type { Account } from '../../platform/records/account.ts';
import { idempotencyHeaders, isRepeat } from '../../platform/records/idempotency.ts';
import { hashToken } from '../../platform/text/secret-token.ts';
import { findHolder } from '../accounts/address-holders.ts';
import { hashPassword } from '../accounts/passwords.ts';
import { sessionCookies } from '../accounts/session-cookies.ts';
import { findSessionAccount } from '../accounts/sessions.ts';
import { anybody, signedIn } from '../writes/callers.ts';
import type { Caller } from '../writes/write.ts';
import { writer } from '../writes/write.ts';
import { invitationFor, joinAsNewcomer, joinWithAccount, logInFirst, previewInvitation } from './join-company.ts';

const schemas = {
  preview: {
    summary: "Tell what an invitation's link is for, without using it up",
    querystring: invitationLink,
    response: { 200: invitationPreview },
  },
  join: {
    summary: 'Join a company, with a new account or with the one that is logged in',
    headers: idempotencyHeaders,
    body: joining,
    response: successResponse,
  },
};

/** They need no session, since most who are invited have no account yet. */
export const joinRoutes: Routes = async (app, dependencies) => {
  const { settings, database, clock, features } = dependencies;
  const write = writer(dependencies);
  const config = { rateLimit: signedOutWriteLimit };

  /** Two companies are locked, so joinings take turns by the office's lock. */
  async function holderOfSession(request: FastifyRequest): Promise<Caller<Account>> {
    const token = sessionCookies(settings).readToken(request);
    const session = token ? await findSessionAccount(database, token, clock()) : undefined;
    if (!session) throw logInFirst();

    const { admit } = signedIn({ user: session, sessionId: session.sessionId, log: request.log });
    return { admit: (transaction) => lockOffice(transaction).then(() => admit(transaction, dependencies)) };
  }

  app.get('/api/company/invitation', { schema: schemas.preview, config }, ({ query }) =>
    previewInvitation(database, query.token, clock()),
  );

  app.post('/api/company/join', { schema: schemas.join, config }, async (request) => {
    const { token } = request.body;
    // Nothing of the body is stored, since it may hold a password.
    const call = { scope: `join ${hashToken(token)}`, key: request.headers['idempotency-key'], body: {} };
    if (await isRepeat(database, call)) return success;

    const { email } = await invitationFor(database, token, clock());
    if (await findHolder(database, email)) {
      const holder = { ...(await holderOfSession(request)), once: call };
      await write(holder, (transaction, act) => joinWithAccount(transaction, features, token, act));
      return success;
    }

    const { password, ...names } = parseFields(newMember, request.body);
    const newcomer = { ...names, language: requestLanguage(request), passwordHash: await hashPassword(password) };
    await write({ ...anybody, once: call }, (transaction, act) => joinAsNewcomer(transaction, token, newcomer, act));
    return success;
  });
};

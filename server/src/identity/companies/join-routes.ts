import { invitationLink, invitationPreview, joining, newMember } from '@brace/contract';
import type { Routes } from '../../platform/feature.ts';
import { success, successResponse } from '../../platform/http/common-schemas.ts';
import { parseFields } from '../../platform/http/parse-fields.ts';
import { signedOutWriteLimit } from '../../platform/http/rate-limits.ts';
import { requestLanguage } from '../../platform/http/request-language.ts';
import { idempotencyHeaders, isRepeat } from '../../platform/records/idempotency.ts';
import { hashToken } from '../../platform/text/secret-token.ts';
import { findHolder } from '../accounts/address-holders.ts';
import { hashPassword } from '../accounts/passwords.ts';
import { anybody, holderOfSession, underOfficeLock } from '../writes/callers.ts';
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
    description: 'A new account needs the names and a password. With a session, send `token` alone.',
    headers: idempotencyHeaders,
    body: joining,
    response: successResponse,
  },
};

/** They need no session, since most who are invited have no account yet. */
export const joinRoutes: Routes = async (app, dependencies) => {
  const { database, clock, features } = dependencies;
  const write = writer(dependencies);
  const config = { rateLimit: signedOutWriteLimit };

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
      const holder = await holderOfSession(dependencies, request);
      if (!holder) throw logInFirst();
      // Two companies are locked, so joinings take turns.
      await write(underOfficeLock({ ...holder, once: call }), (transaction, act) =>
        joinWithAccount(transaction, features, token, act),
      );
      return success;
    }

    const { password, ...names } = parseFields(newMember, request.body);
    const newcomer = { ...names, language: requestLanguage(request), passwordHash: await hashPassword(password) };
    await write({ ...anybody, once: call }, (transaction, act) => joinAsNewcomer(transaction, token, newcomer, act));
    return success;
  });
};

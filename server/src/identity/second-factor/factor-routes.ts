import { factorConfirmation, factorSetup, ownerProof, recoveryCodes, secondFactorState } from '@brace/contract';
import type { FastifyPluginAsyncZod } from 'fastify-type-provider-zod';
import type { Dependencies } from '../../platform/dependencies.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { success, successResponse } from '../../platform/http/common-schemas.ts';
import { rateWindowMs, refuseIfExceeded } from '../../platform/http/rate-limits.ts';
import type { RequirePassword } from '../accounts/password-proof.ts';
import { signedIn } from '../writes/callers.ts';
import { writer } from '../writes/write.ts';
import { afterCode } from './after-code.ts';
import { enableFactor, offerSecret, removeFactor, renewRecoveryCodes } from './change-factor.ts';
import { findFactor, isFactorRequired } from './factor-records.ts';
import { countRecoveryCodes } from './recovery-codes.ts';

const path = '/api/account/second-factor';

const schemas = {
  state: { summary: 'Tell whether the account has a second factor', response: { 200: secondFactorState } },
  setup: {
    summary: 'Get a secret for an authenticator app',
    description: 'Send `totp` if two-step login is already on. Nothing changes until the secret is confirmed.',
    body: ownerProof,
    response: { 200: factorSetup },
  },
  confirm: {
    summary: 'Turn the second factor on with a code from that secret',
    description:
      'Call it in the same session, within 15 minutes. It allows five tries a minute, and ends the other sessions.',
    body: factorConfirmation,
    response: { 200: recoveryCodes },
  },
  renew: { summary: 'Replace the recovery codes', body: ownerProof, response: { 200: recoveryCodes } },
  remove: {
    summary: 'Turn the second factor off',
    description: 'It also ends the other sessions.',
    body: ownerProof,
    response: successResponse,
  },
};

export const factorRoutes: FastifyPluginAsyncZod<Dependencies & { requirePassword: RequirePassword }> = async (
  app,
  dependencies,
) => {
  const { settings, database, requirePassword } = dependencies;
  const write = writer(dependencies);
  // Counted before the try, so that guesses sent together are bounded too.
  const countTry = app.createRateLimit({ max: 5, timeWindow: rateWindowMs, keyGenerator: ({ user }) => user.id });

  app.get(path, { schema: schemas.state }, async ({ user }) => ({
    isEnabled: Boolean(await findFactor(database, user.id)),
    isRequired: isFactorRequired(user, settings),
    recoveryCodesLeft: await countRecoveryCodes(database, user.id),
  }));

  app.post(`${path}/setup`, { schema: schemas.setup }, async (request, reply) => {
    await requirePassword(request, reply);
    return afterCode(write, request, (transaction, act) => offerSecret(transaction, request.sessionId, act));
  });

  app.post(`${path}/confirm`, { schema: schemas.confirm }, async (request, reply) => {
    refuseIfExceeded(reply, await countTry(request));

    const proof = { sessionId: request.sessionId, code: request.body.totp };
    return {
      recoveryCodes: await write(signedIn(request), (transaction, act) => enableFactor(transaction, proof, act)),
    };
  });

  app.post(`${path}/recovery-codes`, { schema: schemas.renew }, async (request, reply) => {
    await requirePassword(request, reply);
    return { recoveryCodes: await afterCode(write, request, renewRecoveryCodes) };
  });

  app.post(`${path}/remove`, { schema: schemas.remove }, async (request, reply) => {
    if (isFactorRequired(request.user, settings)) {
      throw new ApiError(403, 'staffAccount', 'Staff must keep a second factor. Set up another in its place.');
    }
    await requirePassword(request, reply);
    await afterCode(write, request, (transaction, act) =>
      removeFactor(transaction, { account: act.actor, sessionId: request.sessionId }, act),
    );
    return success;
  });
};

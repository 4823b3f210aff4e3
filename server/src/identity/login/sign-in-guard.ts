import type { Right } from '@brace/contract';
import type { FastifyInstance } from 'fastify';
import type { Dependencies } from '../../platform/dependencies.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { isWrite } from '../../platform/http/cross-origin-guard.ts';
import type { Account } from '../../platform/records/account.ts';
import { notSignedIn } from '../accounts/accounts.ts';
import { refuseWithoutRight } from '../accounts/membership.ts';
import { sessionCookies } from '../accounts/session-cookies.ts';
import { findSessionAccount } from '../accounts/sessions.ts';
import { isFactorRequired } from '../second-factor/factor-records.ts';
import { limitWrites } from './write-limit.ts';

declare module 'fastify' {
  interface FastifyRequest {
    /** Present only in a scope that `requireSignIn` guards. */
    user: Account;
    sessionId: string;
    /** Ask this, not the role: staff who lack a required second factor see only what a client sees. */
    hasStaffRights: boolean;
    /** What the route asks of the user's role, so that a write can check it again. */
    neededRight?: Right;
  }
}

/** Refuses visitors on every route of the scope, before the body is read. */
export function requireSignIn(scope: FastifyInstance, dependencies: Dependencies): void {
  const { settings, database, clock } = dependencies;
  const cookies = sessionCookies(settings);
  scope.decorateRequest('user');
  scope.decorateRequest('sessionId');
  scope.decorateRequest('hasStaffRights');
  scope.decorateRequest('neededRight');

  scope.addHook('onRequest', async (request, reply) => {
    const session = await findSessionAccount(dependencies, request);
    if (!session) {
      if (cookies.arePresent(request)) cookies.clear(reply);
      throw notSignedIn();
    }

    const { sessionId, factorOwner, ...account } = session;
    request.user = account;
    request.sessionId = sessionId;
    request.hasStaffRights = isFactorRequired(account, settings) ? factorOwner !== null : account.role === 'staff';
    if (isWrite(request)) await limitWrites(database, reply, account.id, clock());
  });

  // For the OpenAPI document.
  scope.addHook('onRoute', (route) => {
    route.schema = { ...route.schema, security: [{ session: [] }] };
  });
}

/** Refuses the members whose role lacks the right, before the body is read. The scope must be inside a signed-in one. */
export function requireRight(scope: FastifyInstance, right: Right): void {
  scope.addHook('onRequest', async (request) => {
    request.neededRight = right;
    refuseWithoutRight(request.user, right);
  });
}

/** Refuses clients on every route of the scope, before the body is read. The scope must be inside a signed-in one. */
export function requireStaff(scope: FastifyInstance): void {
  scope.addHook('onRequest', async ({ user, hasStaffRights }) => {
    if (user.role !== 'staff') throw new ApiError(403, 'forbidden', 'Only staff can make this call.');
    if (!hasStaffRights) throw new ApiError(403, 'totpSetupRequired', 'Set up two-step login in your settings first.');
  });
}

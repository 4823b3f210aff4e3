import type { Right } from '@brace/contract';
import { rights } from '@brace/contract';
import type { FastifyInstance } from 'fastify';
import { sessionCookies } from './identity/accounts/session-cookies.ts';
import { logSecurityEvents } from './identity/login/security-log.ts';
import { requireRight, requireSignIn, requireStaff } from './identity/login/sign-in-guard.ts';
import type { Dependencies } from './platform/dependencies.ts';
import type { Audience } from './platform/feature.ts';
import { createServer } from './platform/http/create-server.ts';
import { refuseUnfitInput } from './platform/http/input-guard.ts';
import type { LogStream } from './platform/http/logger.ts';
import { serveOpenApi } from './platform/http/openapi.ts';
import { skipUnchangedAnswers } from './platform/http/unchanged-answers.ts';

/** The API, not yet `ready()`, so that the site's pages and its not-found handler can still be added. */
export async function createApp({
  logStream = process.stdout,
  ...dependencies
}: Dependencies & { logStream?: LogStream }): Promise<FastifyInstance> {
  const app = await createServer(dependencies.settings, logStream);
  app.register(apiRoutes, dependencies);
  return app;
}

async function apiRoutes(api: FastifyInstance, dependencies: Dependencies): Promise<void> {
  const { settings } = dependencies;
  api.addHook('onRequest', async (_request, reply) => {
    reply.header('cache-control', 'no-store');
  });
  api.addHook('preValidation', refuseUnfitInput);
  skipUnchangedAnswers(api);
  logSecurityEvents(api);
  await serveOpenApi(api, { title: `${settings.site.name} API`, sessionCookie: sessionCookies(settings).tokenName });

  registerRoutes(api, 'public', dependencies);
  api.register(signedInRoutes, dependencies);
}

async function signedInRoutes(scope: FastifyInstance, dependencies: Dependencies): Promise<void> {
  requireSignIn(scope, dependencies);
  registerRoutes(scope, 'signedIn', dependencies);
  for (const right of rights) scope.register(memberRoutes(right), dependencies);
  scope.register(staffRoutes, dependencies);
}

function memberRoutes(right: Right) {
  return async (scope: FastifyInstance, dependencies: Dependencies): Promise<void> => {
    requireRight(scope, right);
    registerRoutes(scope, right, dependencies);
  };
}

async function staffRoutes(scope: FastifyInstance, dependencies: Dependencies): Promise<void> {
  requireStaff(scope);
  registerRoutes(scope, 'staff', dependencies);
}

function registerRoutes(scope: FastifyInstance, audience: Audience, dependencies: Dependencies): void {
  for (const { routes } of dependencies.features) {
    for (const plugin of routes?.[audience] ?? []) scope.register(plugin, dependencies);
  }
}

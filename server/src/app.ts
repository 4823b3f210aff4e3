import type { FastifyInstance } from 'fastify';
import { enquiryRoutes } from './features/enquiries/enquiry-routes.ts';
import { consultationRoutes } from './features/meetings/consultation-routes.ts';
import { meetingRoutes } from './features/meetings/meeting-routes.ts';
import { slotRoutes } from './features/meetings/slot-routes.ts';
import { orderRoutes } from './features/orders/order-routes.ts';
import { attachmentRoutes } from './features/support/attachment-routes.ts';
import { supportRoutes } from './features/support/support-routes.ts';
import { sessionCookies } from './identity/accounts/session-cookies.ts';
import { confirmLinkRoutes, newLinkRoutes } from './identity/confirmation/confirmation-routes.ts';
import { authRoutes } from './identity/login/auth-routes.ts';
import { profileRoutes } from './identity/login/profile-routes.ts';
import { logSecurityEvents } from './identity/login/security-log.ts';
import { sessionRoutes } from './identity/login/session-routes.ts';
import { requireSignIn } from './identity/login/sign-in-guard.ts';
import { resetRoutes } from './identity/password-reset/reset-routes.ts';
import { accountRoutes } from './overviews/account-settings/account-routes.ts';
import { attemptRoutes } from './overviews/attempts/attempt-routes.ts';
import { staffRoutes } from './overviews/staff-routes.ts';
import { botCheckRoutes } from './platform/bot-check/bot-check-routes.ts';
import type { Dependencies } from './platform/dependencies.ts';
import { createServer } from './platform/http/create-server.ts';
import { refuseUnfitInput } from './platform/http/input-guard.ts';
import type { LogStream } from './platform/http/logger.ts';
import { serveOpenApi } from './platform/http/openapi.ts';
import { timeRoutes } from './platform/http/time-routes.ts';
import { deployRoutes } from './site/deploy/deploy-routes.ts';
import { browserErrorRoutes } from './site/serving/browser-error-routes.ts';
import { healthRoutes } from './site/serving/health-routes.ts';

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
  logSecurityEvents(api);
  await serveOpenApi(api, { title: `${settings.site.name} API`, sessionCookie: sessionCookies(settings).tokenName });

  api.register(healthRoutes, dependencies);
  api.register(timeRoutes, dependencies);
  api.register(attemptRoutes, dependencies);
  api.register(botCheckRoutes, dependencies);
  api.register(authRoutes, dependencies);
  api.register(resetRoutes, dependencies);
  api.register(confirmLinkRoutes, dependencies);
  api.register(enquiryRoutes, dependencies);
  api.register(slotRoutes, dependencies);
  api.register(consultationRoutes, dependencies);
  api.register(browserErrorRoutes);
  api.register(deployRoutes, dependencies);
  api.register(signedInRoutes, dependencies);
}

async function signedInRoutes(scope: FastifyInstance, dependencies: Dependencies): Promise<void> {
  requireSignIn(scope, dependencies);

  scope.register(profileRoutes, dependencies);
  scope.register(accountRoutes, dependencies);
  scope.register(newLinkRoutes, dependencies);
  scope.register(sessionRoutes, dependencies);
  scope.register(orderRoutes, dependencies);
  scope.register(meetingRoutes, dependencies);
  scope.register(supportRoutes, dependencies);
  scope.register(attachmentRoutes, dependencies);
  scope.register(staffRoutes, dependencies);
}

import { botCheckFields, credentials, registration } from '@brace/contract';
import type { FastifyRequest } from 'fastify';
import * as z from 'zod/mini';
import type { Routes } from '../../platform/feature.ts';
import { successResponse as response, success } from '../../platform/http/common-schemas.ts';
import { signedOutWriteLimit } from '../../platform/http/rate-limits.ts';
import { requestLanguage } from '../../platform/http/request-language.ts';
import { sessionCookies } from '../accounts/session-cookies.ts';
import { endSession } from '../accounts/sessions.ts';
import { writer } from '../writes/write.ts';
import { authenticate } from './authenticate.ts';
import { completeLogin } from './complete-login.ts';
import { createLoginThrottle } from './login-throttle.ts';
import { register } from './register.ts';
import { nameInLog } from './security-log.ts';

const schemas = {
  register: { summary: 'Create an account', body: z.extend(registration, botCheckFields), response },
  login: { summary: 'Start a session', body: z.extend(credentials, botCheckFields), response },
  logout: { summary: 'End the session, if there is one', response },
};

/** The calls that need no session. */
export const authRoutes: Routes = async (app, dependencies) => {
  const { settings, database, botCheck } = dependencies;
  const write = writer(dependencies);
  const cookies = sessionCookies(settings);
  const throttle = createLoginThrottle();

  async function endCarriedSession(request: FastifyRequest): Promise<void> {
    const token = cookies.readToken(request);
    if (token) await endSession(database, token);
  }

  app.post(
    '/auth/register',
    { schema: schemas.register, config: { rateLimit: signedOutWriteLimit } },
    async (request) => {
      const { body } = request;
      await botCheck.verify(body.recaptchaToken, 'register');

      await register(dependencies, { ...body, language: requestLanguage(request) });
      return success;
    },
  );

  app.post('/auth/login', { schema: schemas.login }, async (request, reply) => {
    const { recaptchaToken, totp, rememberMe = false } = request.body;
    const proof = await throttle(request, reply, async () => {
      await botCheck.verify(recaptchaToken, 'login');
      return authenticate(database, request.body, (userId) => nameInLog(request, userId));
    });

    const login = { totp, rememberMe, userAgent: request.headers['user-agent'] };
    const token = await completeLogin(write, proof, login);
    await endCarriedSession(request);
    cookies.set(reply, token, rememberMe);
    return success;
  });

  // No rate limit: a refused logout would leave somebody signed in.
  app.post('/auth/logout', { schema: schemas.logout }, async (request, reply) => {
    await endCarriedSession(request);
    cookies.clear(reply);
    return success;
  });
};

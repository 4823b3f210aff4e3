import { botCheckFields, codeRequested, passwordReset, resetCode, resetRequest } from '@brace/contract';
import * as z from 'zod/mini';
import type { Routes } from '../../platform/feature.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { successResponse as response, success } from '../../platform/http/common-schemas.ts';
import { signedOutWriteLimit } from '../../platform/http/rate-limits.ts';
import { askedLanguage, cookieLanguage } from '../../platform/http/request-language.ts';
import { anybody } from '../writes/callers.ts';
import { writer } from '../writes/write.ts';
import { requestCode, resendCode } from './send-code.ts';
import { confirmCode, resetPassword } from './use-code.ts';

const schemas = {
  forgot: {
    summary: 'Mail a reset code',
    description: 'An address without an account gets the same answer, and no mail.',
    body: z.extend(resetRequest, botCheckFields),
    response: { 200: codeRequested },
  },
  resend: {
    summary: 'Mail a new reset code in place of the last',
    body: resetRequest,
    response: { 200: codeRequested },
  },
  confirm: { summary: 'Check a reset code without using it up', body: resetCode, response },
  reset: {
    summary: 'Set a new password with a reset code',
    body: z.safeExtend(passwordReset, botCheckFields),
    response,
  },
};

const config = { rateLimit: signedOutWriteLimit };

export const resetRoutes: Routes = async (app, dependencies) => {
  const { botCheck } = dependencies;
  const write = writer(dependencies);

  app.post('/auth/forgot-password', { schema: schemas.forgot, config }, async (request) => {
    await botCheck.verify(request.body.recaptchaToken, 'forgot_password');
    const wish = { email: request.body.email, language: askedLanguage(request) };
    const { retryAt } = await write(anybody, (transaction, act) => requestCode(transaction, wish, act));
    return { ...success, retryAt };
  });

  app.post('/auth/resend-reset-code', { schema: schemas.resend, config }, async (request, reply) => {
    const wish = { email: request.body.email, language: askedLanguage(request) };
    const { waitMs, retryAt } = await write(anybody, (transaction, act) => resendCode(transaction, wish, act));
    if (waitMs > 0) {
      reply.header('retry-after', Math.ceil(waitMs / 1000));
      throw new ApiError(429, 'resendTooSoon', 'Please wait a minute before asking for another code.').with({
        retryAt,
      });
    }

    return { ...success, retryAt };
  });

  app.post('/auth/confirm-reset-code', { schema: schemas.confirm, config }, async ({ body }) => {
    await confirmCode(write, body);
    return success;
  });

  app.post('/auth/reset-password', { schema: schemas.reset, config }, async (request) => {
    const { body } = request;
    await botCheck.verify(body.recaptchaToken, 'reset_password');
    await resetPassword(write, { ...body, browserLanguage: cookieLanguage(request) });
    return success;
  });
};

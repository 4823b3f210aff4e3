import { botCheckActions } from '@brace/contract';
import type { FastifyPluginAsyncZod } from 'fastify-type-provider-zod';
import * as z from 'zod';
import { ApiError } from '../http/api-error.ts';
import type { BotCheck } from './bot-check.ts';

const schema = {
  summary: 'Get an ALTCHA challenge to solve',
  querystring: z.object({ action: z.enum(botCheckActions) }),
  response: { 200: z.object({ parameters: z.unknown(), signature: z.string().optional() }) },
};

export const botCheckRoutes: FastifyPluginAsyncZod<{ botCheck: BotCheck }> = async (app, { botCheck }) => {
  app.get('/api/bot-check/challenge', { schema }, async ({ query }) => {
    if (!botCheck.createChallenge) throw new ApiError(404, 'notFound', 'This site uses reCAPTCHA for its bot check.');
    return botCheck.createChallenge(query.action);
  });
};

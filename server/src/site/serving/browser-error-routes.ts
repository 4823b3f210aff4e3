import { browserError } from '@brace/contract';
import type { FastifyPluginAsyncZod } from 'fastify-type-provider-zod';
import { success, successResponse } from '../../platform/http/common-schemas.ts';
import { rateWindowMs } from '../../platform/http/rate-limits.ts';

const schema = { summary: 'Report an error in the browser', body: browserError, response: successResponse };

/** Anybody can post here, so neither one visitor nor all of them together can fill the log. */
export const browserErrorRoutes: FastifyPluginAsyncZod = async (app) => {
  const allVisitors = app.createRateLimit({ max: 100, timeWindow: rateWindowMs, keyGenerator: () => 'all' });

  app.post(
    '/api/browser-errors',
    { schema, config: { rateLimit: { max: 10, timeWindow: rateWindowMs } } },
    async (request) => {
      const state = await allVisitors(request);
      if (state.isAllowed || !state.isExceeded)
        request.log.warn({ browserError: request.body }, 'error in the browser');
      return success;
    },
  );
};

import { browserError } from '@brace/contract';
import { findSessionAccount } from '../../identity/accounts/sessions.ts';
import { ignoreOutage } from '../../platform/faults/outage.ts';
import type { Routes } from '../../platform/feature.ts';
import { success, successResponse } from '../../platform/http/common-schemas.ts';
import { rateWindowMs } from '../../platform/http/rate-limits.ts';
import { recordFailure } from './record-failure.ts';

const schema = { summary: 'Report an error in the browser', body: browserError, response: successResponse };

/** Anybody can post here, so neither one visitor nor all of them together can fill the log. */
export const browserErrorRoutes: Routes = async (app, dependencies) => {
  const limitForAll = (key: string) =>
    app.createRateLimit({ max: 100, timeWindow: rateWindowMs, keyGenerator: () => key });
  // Apart, so that a flood from visitors cannot hide a client's report.
  const [allVisitors, allAccounts] = [limitForAll('visitors'), limitForAll('accounts')];

  app.post(
    '/api/browser-errors',
    { schema, config: { rateLimit: { max: 10, timeWindow: rateWindowMs } } },
    async (request) => {
      const reporter = await findSessionAccount(dependencies, request).catch(ignoreOutage);
      const state = await (reporter ? allAccounts : allVisitors)(request);
      if (!state.isAllowed && state.isExceeded) return success;

      request.log.warn({ browserError: request.body }, 'error in the browser');
      await recordFailure(dependencies, request.body, reporter).catch(ignoreOutage);
      return success;
    },
  );
};

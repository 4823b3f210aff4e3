import { type User, user } from '@brace/contract';
import type { Database } from '../../platform/database/open-database.ts';
import type { Routes } from '../../platform/feature.ts';
import { isConfirmed } from '../accounts/is-confirmed.ts';

export interface ProfileHooks {
  statisticsOf(database: Database, userId: string): Promise<User['orders']['statistics']>;
}

const schema = { summary: 'Get the logged-in user', response: { 200: user } };

export function profileRoutes({ statisticsOf }: ProfileHooks): Routes {
  return async (app, dependencies) => {
    app.get('/auth/me', { schema }, async (request) => ({
      ...request.user,
      isEmailConfirmed: await isConfirmed(dependencies, request.user),
      orders: { statistics: await statisticsOf(dependencies.database, request.user.id) },
    }));
  };
}

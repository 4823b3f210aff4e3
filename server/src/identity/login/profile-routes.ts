import { roleHas, type User, user } from '@brace/contract';
import type { Database } from '../../platform/database/open-database.ts';
import type { Routes } from '../../platform/feature.ts';
import { notSignedIn } from '../accounts/accounts.ts';
import { isConfirmed } from '../accounts/is-confirmed.ts';

export interface ProfileHooks {
  statisticsOf(database: Database, companyId: string): Promise<User['orders']['statistics']>;
}

const schema = { summary: 'Get the logged-in user', response: { 200: user } };

const noStatistics = { activeOrders: 0, completedOrders: 0, totalSpent: 0 };

export function profileRoutes({ statisticsOf }: ProfileHooks): Routes {
  return async (app, dependencies) => {
    const { database } = dependencies;

    app.get('/auth/me', { schema }, async ({ user: account }) => {
      const { companyId, companyRole } = account;
      const { pendingEmail, name } = await database
        .selectFrom('users')
        .innerJoin('companies', 'companies.id', 'companyId')
        .select(['pendingEmail', 'name'])
        .where('users.id', '=', account.id)
        .executeTakeFirstOrThrow(notSignedIn);
      const seesOrders = roleHas(companyRole, 'projects');

      return {
        ...account,
        isEmailConfirmed: await isConfirmed(dependencies, account),
        pendingEmail,
        company: { id: companyId, name, role: companyRole },
        orders: { statistics: seesOrders ? await statisticsOf(database, companyId) : noStatistics },
      };
    });
  };
}

import { user } from '@brace/contract';
import type { FastifyPluginAsyncZod } from 'fastify-type-provider-zod';
import { orderStatistics } from '../../features/orders/order-statistics.ts';
import type { Dependencies } from '../../platform/dependencies.ts';
import { isConfirmed } from '../accounts/is-confirmed.ts';

export const profileRoutes: FastifyPluginAsyncZod<Dependencies> = async (app, dependencies) => {
  app.get('/auth/me', { schema: { summary: 'Get the logged-in user', response: { 200: user } } }, async (request) => ({
    ...request.user,
    isEmailConfirmed: await isConfirmed(dependencies, request.user),
    orders: { statistics: await orderStatistics(dependencies.database, request.user.id) },
  }));
};

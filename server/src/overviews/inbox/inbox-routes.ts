import { inboxItem, pageQuery } from '@brace/contract';
import type { FastifyPluginAsyncZod } from 'fastify-type-provider-zod';
import * as z from 'zod/mini';
import type { Dependencies } from '../../platform/dependencies.ts';
import { readInbox } from './read-inbox.ts';

const schema = {
  summary: 'List what waits for a founder: urgent first, then soonest due',
  querystring: pageQuery,
  response: { 200: z.array(inboxItem) },
};

export const inboxRoutes: FastifyPluginAsyncZod<Dependencies> = async (app, { database }) => {
  app.get('/api/staff/inbox', { schema }, ({ query }) => readInbox(database, query));
};

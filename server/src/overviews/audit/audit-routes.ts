import { auditEntry, auditQuery, firstAuditActions, laterAuditActions } from '@brace/contract';
import type { FastifyPluginAsyncZod } from 'fastify-type-provider-zod';
import * as z from 'zod/mini';
import { listAuditEntries } from '../../platform/audit/audit-trail.ts';
import type { Dependencies } from '../../platform/dependencies.ts';

const action = z.union([
  z.enum(firstAuditActions),
  z.enum(laterAuditActions.actions).register(z.globalRegistry, { 'x-asked-by': 'apiLevel' }),
]);

const schema = {
  summary: "List the founders' changes, newest first",
  querystring: auditQuery,
  response: { 200: z.array(z.extend(auditEntry, { action })) },
};

export const auditRoutes: FastifyPluginAsyncZod<Dependencies> = async (app, { database }) => {
  app.get('/api/staff/audit', { schema }, ({ query }) => listAuditEntries(database, query));
};

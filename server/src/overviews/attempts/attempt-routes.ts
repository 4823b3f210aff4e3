import { attempt } from '@brace/contract';
import * as z from 'zod';
import { findSessionAccount } from '../../identity/accounts/sessions.ts';
import type { Database } from '../../platform/database/open-database.ts';
import type { Routes } from '../../platform/feature.ts';

// Nothing but its key proves that a visitor's call is one's own, so the key must be too long to guess.
const shortestVisitorKey = 32;

const schema = {
  summary: 'Tell whether the call with this Idempotency-Key went through, and what it answered',
  headers: z.looseObject({ 'idempotency-key': z.string().optional() }),
  response: { 200: attempt },
};

export const attemptRoutes: Routes = async (app, dependencies) => {
  const { settings, database, features } = dependencies;
  const kinds = new Map(features.flatMap(({ attempts = {} }) => Object.entries(attempts)));
  const visitorsCalls = [...kinds].filter(([, kind]) => kind.isVisitors).map(([name]) => name);

  app.get('/api/attempt', { schema }, async (request) => {
    const account = await findSessionAccount(dependencies, request);
    const key = request.headers['idempotency-key'] ?? '';
    const call = await findCall(database, key, account?.id, visitorsCalls);
    if (!call) return { isDone: false };

    const kind = kinds.get(call.scope.split(' ')[0] ?? '');
    if (kind) return { isDone: true, answer: kind.answer(JSON.parse(call.answer ?? 'null'), settings.site) };
    return { isDone: true, answer: call.recordId ? { id: call.recordId } : undefined };
  });
};

function findCall(database: Database, key: string, userId: string | undefined, visitorsCalls: string[]) {
  const scopes = [
    ...(userId ? [`% ${userId}`] : []),
    ...(key.length >= shortestVisitorKey ? visitorsCalls.map((name) => `${name} %`) : []),
  ];
  return database
    .selectFrom('idempotencyKeys')
    .select(['scope', 'answer', 'recordId'])
    .where('key', '=', key)
    .where((where) => where.or(scopes.map((scope) => where('scope', 'like', scope))))
    .orderBy('createdAt', 'desc')
    .executeTakeFirst();
}

import { attempt, timeSpan } from '@brace/contract';
import type { FastifyPluginAsyncZod } from 'fastify-type-provider-zod';
import * as z from 'zod';
import { toMeeting } from '../../features/meetings/meeting-queries.ts';
import { placedAnswer } from '../../features/orders/place-order.ts';
import { sessionCookies } from '../../identity/accounts/session-cookies.ts';
import { findSessionAccount } from '../../identity/accounts/sessions.ts';
import type { Database } from '../../platform/database/open-database.ts';
import type { Dependencies } from '../../platform/dependencies.ts';
import { success } from '../../platform/http/common-schemas.ts';
import type { SiteConfig } from '../../platform/settings/site-config.ts';

// Nothing but its key proves that a visitor's call is one's own, so the key must be too long to guess.
const shortestVisitorKey = 32;

const schema = {
  summary: 'Tell whether the call with this Idempotency-Key went through, and what it answered',
  headers: z.looseObject({ 'idempotency-key': z.string().optional() }),
  response: { 200: attempt },
};

export const attemptRoutes: FastifyPluginAsyncZod<Dependencies> = async (app, { settings, database, clock }) => {
  const cookies = sessionCookies(settings);

  app.get('/api/attempt', { schema }, async (request) => {
    const token = cookies.readToken(request);
    const account = token ? await findSessionAccount(database, token, clock()) : undefined;
    const call = await findCall(database, request.headers['idempotency-key'] ?? '', account?.id);
    return call ? { isDone: true, answer: answerOf(call, settings.site) } : { isDone: false };
  });
};

function findCall(database: Database, key: string, userId: string | undefined) {
  const scopes = [
    ...(userId ? [`% ${userId}`] : []),
    ...(key.length >= shortestVisitorKey ? ['enquiry %', 'consultation %'] : []),
  ];
  return database
    .selectFrom('idempotencyKeys')
    .select(['scope', 'answer', 'recordId'])
    .where('key', '=', key)
    .where((where) => where.or(scopes.map((scope) => where('scope', 'like', scope))))
    .orderBy('createdAt', 'desc')
    .executeTakeFirst();
}

function answerOf(call: { scope: string; answer: string | null; recordId: string | null }, site: SiteConfig) {
  const stored = JSON.parse(call.answer ?? 'null');

  switch (call.scope.split(' ')[0]) {
    case 'orders':
      return placedAnswer(stored);
    case 'meetings':
      return toMeeting(stored, site);
    case 'consultation':
      return timeSpan.parse(stored);
    case 'support':
      return stored;
    case 'enquiry':
      return success;
    default:
      return call.recordId ? { id: call.recordId } : undefined;
  }
}

import type { BotCheckAction } from '@brace/contract';
import type { FastifyInstance } from 'fastify';
import { shopOrder } from '../sample-requests.ts';
import { mondayMorning } from '../test-office.ts';
import { createTestSite } from '../test-site.ts';
import { ana } from '../visitor.ts';
import type { Call } from './call.ts';
import type { Field, Operation } from './operations.ts';
import { addConversations, addOrders, addReleases, addSecrets } from './records.ts';

const botCheckActions: Record<string, BotCheckAction> = {
  '/auth/register': 'register',
  '/auth/login': 'login',
  '/auth/forgot-password': 'forgot_password',
  '/auth/reset-password': 'reset_password',
  '/api/enquiries': 'enquiry',
  '/api/consultations': 'consultation',
};

/** A site with one record of every kind, and for each route a call that succeeds on it. */
export async function createFurnishedSite(beforeStart?: (app: FastifyInstance) => void) {
  const site = await createTestSite();
  beforeStart?.(site.app);
  site.passTime(Date.parse(mondayMorning) - site.clock().getTime());
  // First, since every request waits for a release.
  const releases = await addReleases(site);
  const [founder, client, newcomer] = await Promise.all([
    site.signedInFounder(),
    site.signedInClient(),
    site.signedInClient('ben'),
  ]);

  const orders = await addOrders(client, founder);
  const conversations = await addConversations(site, client);
  const secrets = await addSecrets(site, client);

  /** By the part of the path that comes before `{id}`. */
  const ids: Record<string, unknown> = { ...releases.ids, ...orders.ids, ...conversations.ids, ...secrets.ids };

  const day = '2027-03-04';
  const byFieldName: Record<string, unknown> = {
    ...{ email: ana.email, password: ana.password, currentPassword: ana.password, code: secrets.resetCode },
    ...{ newPassword: 'Another-horse-2!', confirmPassword: 'Another-horse-2!' },
    ...{ startTime: conversations.freeSlot, timezone: 'Europe/Sofia', from: day, firstDay: day, lastDay: day },
    ...{ orderNumber: orders.running, token: conversations.cancelToken },
    ...{ package: 'mf-home', packages: releases.packages, ...releases.upload },
  };

  const newAddress = { email: 'new@example.com' };
  const secondFactor = { totp: secrets.recoveryCode };
  /** What a route needs beyond its schema's required fields, or in their place. */
  const byOperation: Record<string, Record<string, unknown>> = {
    'POST /auth/register': { ...newAddress, username: 'new' },
    'POST /auth/login': secondFactor,
    'POST /api/account/email': { ...newAddress, ...secondFactor },
    'POST /api/account/password': secondFactor,
    'POST /api/account/second-factor/setup': secondFactor,
    'POST /api/account/second-factor/confirm': { totp: secrets.newAppCode },
    'POST /api/account/second-factor/recovery-codes': secondFactor,
    'POST /api/account/second-factor/remove': secondFactor,
    'POST /orders': shopOrder,
    'GET /api/meetings/slots': { date: day },
    'GET /api/consultations/slots': { date: day },
    'PATCH /api/staff/orders/{orderNumber}': { status: 'completed' },
    'DELETE /api/staff/orders/{orderNumber}': { orderNumber: orders.earlier },
    'PATCH /api/staff/orders/{orderNumber}/steps': {
      stepIds: orders.stepIds.toReversed(),
      seenStepIds: orders.stepIds,
    },
    'PATCH /api/staff/enquiries/{id}': { ...newAddress, status: 'closed' },
    'DELETE /api/staff/meetings/{id}': { id: conversations.consultationId },
    'POST /api/staff/clients': newAddress,
    'POST /api/account/confirm-email': { token: conversations.confirmToken },
  };

  function validValue(operation: Operation, { name, schema }: Field): unknown {
    const byPath = name === 'id' ? ids[/([\w-]+)\/\{id\}/.exec(operation.path)?.[1] ?? ''] : undefined;
    const bySchema = schema.enum?.[0] ?? (schema.type === 'boolean' ? true : 'Some plain words');
    return byOperation[operation.name]?.[name] ?? byPath ?? byFieldName[name] ?? bySchema;
  }

  async function validCall(operation: Operation): Promise<Call> {
    const call: Call = { path: {}, query: {}, body: {}, headers: {} };
    for (const field of operation.fields) {
      const isWanted = field.isRequired || byOperation[operation.name]?.[field.name] !== undefined;
      if (isWanted) call[field.place][field.name] = validValue(operation, field);
    }

    const action = botCheckActions[operation.path];
    if (action) call.body.recaptchaToken = await site.visitor().botToken(action);
    return operation.takesFiles ? { ...call, fileName: 'offer.pdf' } : call;
  }

  const callers = {
    visitor: {},
    client: { cookie: `jwt_token=${client.cookies.jwt_token}` },
    newcomer: { cookie: `jwt_token=${newcomer.cookies.jwt_token}` },
    founder: { cookie: `jwt_token=${founder.cookies.jwt_token}` },
    deployer: { authorization: `Bearer ${releases.token}` },
  };

  function rightfulCaller({ path, needsSession }: Operation): keyof typeof callers {
    if (path.startsWith('/api/staff/')) return 'founder';
    if (path.startsWith('/api/deploy/')) return 'deployer';
    // The client's running order would stop it.
    if (path === '/api/account/close') return 'newcomer';
    return needsSession ? 'client' : 'visitor';
  }

  const realValues = [...Object.values(ids), orders.running, orders.earlier, ana.email, 'max@agency.test', 'ben'];
  return { site, callers, rightfulCaller, validCall, realValues };
}

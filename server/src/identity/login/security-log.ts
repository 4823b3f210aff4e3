import type { FastifyInstance, FastifyRequest } from 'fastify';
import { ApiError } from '../../platform/http/api-error.ts';
import { rateWindowMs } from '../../platform/http/rate-limits.ts';

type Level = 'info' | 'warn';

/** By error code. Those at `info` are part of everyday use. */
const refusals: Record<string, Level> = {
  wrongCredentials: 'warn',
  accountDisabled: 'warn',
  wrongPassword: 'warn',
  wrongTotp: 'warn',
  tooManyCodes: 'warn',
  invalidResetCode: 'warn',
  botCheckFailed: 'warn',
  tooManyRequests: 'warn',
  forbidden: 'warn',
  totpSetupRequired: 'warn',
  invalidToken: 'warn',
  crossOrigin: 'warn',
  totpRequired: 'info',
  unauthorized: 'info',
  roleForbidden: 'info',
};

const successes: Record<string, string> = {
  'POST /auth/login': 'loggedIn',
  'POST /auth/reset-password': 'passwordReset',
  'POST /api/account/password': 'passwordChanged',
  'POST /api/account/email': 'emailChanged',
  'POST /api/account/close': 'accountClosed',
  'POST /api/company/join': 'companyJoined',
  'PATCH /api/company/members/:id': 'memberRoleSet',
  'DELETE /api/company/members/:id': 'memberRemoved',
  'POST /api/account/second-factor/confirm': 'secondFactorSet',
  'POST /api/account/second-factor/recovery-codes': 'recoveryCodesRenewed',
  'POST /api/account/second-factor/remove': 'secondFactorRemoved',
};

// Its limit exists to spare the log.
const unloggedCall = 'POST /api/browser-errors';

const namedUsers = new WeakMap<FastifyRequest, string>();

/** Says whose account a call without a session concerns. */
export function nameInLog(request: FastifyRequest, userId: string): void {
  namedUsers.set(request, userId);
}

/** Logs who got into the scope's routes and who was kept out. No line holds anything that the caller wrote. */
export function logSecurityEvents(scope: FastifyInstance): void {
  const withinAllowance = createAllowance(scope);

  scope.addHook('onError', async (request, _reply, error) => {
    const level = error instanceof ApiError && refusals[error.code];
    if (!level || callOf(request) === unloggedCall) return;
    if (await withinAllowance(request, error.code)) write(request, level, error.code);
  });

  scope.addHook('onSend', (request, reply, _payload, done) => {
    const event = reply.statusCode === 200 && successes[callOf(request)];
    if (event) write(request, 'info', event);
    done();
  });
}

/** Refusals cost a stranger nothing. Each kind counts apart, so that a flood of one cannot hide another. */
function createAllowance(scope: FastifyInstance) {
  const newLimit = () => scope.createRateLimit({ max: 30, timeWindow: rateWindowMs });
  const limits = new Map(Object.keys(refusals).map((code) => [code, newLimit()]));

  return async (request: FastifyRequest, code: string) => {
    const state = await limits.get(code)?.(request);
    return !state || state.isAllowed || !state.isExceeded;
  };
}

function callOf({ method, routeOptions }: FastifyRequest): string {
  return `${method} ${routeOptions.url}`;
}

function write(request: FastifyRequest, level: Level, event: string): void {
  const userId = namedUsers.get(request) ?? request.user?.id;
  request.log[level]({ event, call: callOf(request), userId }, 'security');
}

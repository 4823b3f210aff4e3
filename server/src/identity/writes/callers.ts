import type { BotCheckAction } from '@brace/contract';
import type { FastifyBaseLogger, FastifyRequest } from 'fastify';
import { lockOffice } from '../../platform/audit/audit-trail.ts';
import type { Database } from '../../platform/database/open-database.ts';
import type { Dependencies } from '../../platform/dependencies.ts';
import type { Account } from '../../platform/records/account.ts';
import { isRepeat } from '../../platform/records/idempotency.ts';
import type { Side } from '../../platform/records/side.ts';
import { addressDigest, addressKey } from '../../platform/text/address-key.ts';
import type { UploadForm } from '../../platform/uploads/upload-form.ts';
import { lockAccount } from '../accounts/accounts.ts';
import { isConfirmed } from '../accounts/is-confirmed.ts';
import { holdCompany, holdCompanyOf, refuseWithoutRight, roleForbidden } from '../accounts/membership.ts';
import { findSessionAccount, requireLiveSession } from '../accounts/sessions.ts';
import type { Caller } from './write.ts';

export type SignedInRequest = Pick<FastifyRequest, 'user' | 'sessionId' | 'neededRight' | 'log'>;

interface KeyedRequest {
  headers: { 'idempotency-key'?: string };
}

export interface RouteRequest
  extends SignedInRequest,
    KeyedRequest,
    Pick<FastifyRequest, 'method' | 'params' | 'body'> {
  routeOptions: { url?: string };
}

/** What tells a call from the caller's others, and what a repeat must have in common with it. Both are stored. */
interface NamedCall {
  name: string;
  body: unknown;
}

/** A visitor, a job or a command on the server. */
export const anybody: Caller<undefined> = { admit: async () => undefined };

/** For what the portal does by itself and records in the audit trail. */
export function thePortal(log: FastifyBaseLogger) {
  return underOfficeLock({ ...anybody, log });
}

/** The guard saw the account when the request began, and it may have lost its login or its role since. */
export function signedIn({ user, sessionId, neededRight, log }: SignedInRequest): Caller<Account> {
  async function admit(transaction: Database, dependencies: Dependencies): Promise<Account> {
    if (user.role === 'staff') await lockOffice(transaction);
    await holdCompany(transaction, user.companyId);
    const account = await lockAccount(transaction, user.id);
    await requireLiveSession(transaction, sessionId, dependencies.clock());
    if (account.companyId !== user.companyId) throw roleForbidden();
    if (neededRight) refuseWithoutRight(account, neededRight);

    return asItCounts(transaction, dependencies, account);
  }

  return { admit, log };
}

/** `signedIn`, once for each Idempotency-Key. The answer is stored, so keep a client's details out of a founder's. */
export function once(request: RouteRequest, { name, body } = routeCall(request, request.body)): Caller<Account> {
  const key = request.headers['idempotency-key'];
  return { ...signedIn(request), once: { scope: `${name} ${request.user.id}`, key, body } };
}

/** `once`, for a form with files. */
export function onceWithFiles(
  request: RouteRequest,
  { fields, uploads }: UploadForm<object>,
  { name, body } = routeCall(request, fields),
): Caller<Account> {
  const files = uploads.map((upload) => [upload.name, upload.sha256]);
  return { ...once(request, { name, body: { fields: body, files } }), uploads };
}

/** The recipient of one of our mails, who has answered it. Their rights are those of today. */
export function replierOf({
  accountId,
  side,
  address,
}: {
  accountId: string;
  side: Side;
  address: string;
}): Caller<Account> {
  async function admit(transaction: Database, dependencies: Dependencies): Promise<Account> {
    if (side === 'staff') await lockOffice(transaction);
    await holdCompanyOf(transaction, accountId);
    const account = await lockAccount(transaction, accountId);
    // Whoever has a former or a mistyped address does not speak for the account.
    if (addressKey(account.email) !== addressKey(address)) throw roleForbidden();
    if (side === 'client') refuseWithoutRight(account, 'projects');
    else if (account.role !== 'staff') throw roleForbidden();

    return asItCounts(transaction, dependencies, account);
  }

  return { admit };
}

/** For a write that is no founder's, but audits or locks a second company. */
export function underOfficeLock<Actor extends Account | undefined>(caller: Caller<Actor>): Caller<Actor> {
  async function admit(transaction: Database, dependencies: Dependencies): Promise<Actor> {
    await lockOffice(transaction);
    return caller.admit(transaction, dependencies);
  }
  return { ...caller, admit };
}

/** `signedIn`, for a route that visitors may call too. Gives nothing for a visitor. */
export async function holderOfSession(dependencies: Dependencies, request: FastifyRequest) {
  const session = await findSessionAccount(dependencies, request);
  return session && signedIn({ user: session, sessionId: session.sessionId, log: request.log });
}

/** A visitor who passes the bot check, once for each Idempotency-Key. */
export async function checkedVisitor(
  { database, botCheck }: Dependencies,
  action: BotCheckAction,
  { headers, body }: KeyedRequest & { body: { email: string; recaptchaToken: string; language?: string } },
): Promise<Caller<undefined>> {
  // A retry may come with another token, and in another language.
  const { recaptchaToken, language: _language, ...fields } = body;
  const call = { scope: `${action} ${addressDigest(body.email)}`, key: headers['idempotency-key'], body: fields };

  await botCheck.verify(recaptchaToken, action).catch(async (error) => {
    // It may also come with the token that the first request spent. A repeat creates nothing, so it may pass.
    if (!(await isRepeat(database, call))) throw error;
  });
  return { ...anybody, once: call };
}

async function asItCounts(transaction: Database, dependencies: Dependencies, account: Account): Promise<Account> {
  const countsAsConfirmed = await isConfirmed({ ...dependencies, database: transaction }, account);
  return countsAsConfirmed ? { ...account, unconfirmedSince: null } : account;
}

function routeCall({ method, params, routeOptions: { url = '' } }: RouteRequest, fields: unknown): NamedCall {
  // A retry may come after the screen has read the version that the first request made.
  const body = Object.assign({ params }, fields, { version: undefined });
  return { name: method === 'POST' ? url : `${method} ${url}`, body };
}

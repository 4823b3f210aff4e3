import { randomUUID } from 'node:crypto';
import { rememberedSessionLifetimeMs, sessionLifetimeMs } from '@brace/contract';
import Bowser from 'bowser';
import type { FastifyRequest } from 'fastify';
import type { Database } from '../../platform/database/open-database.ts';
import type { Dependencies } from '../../platform/dependencies.ts';
import { hashToken, newToken } from '../../platform/text/secret-token.ts';
import { instantAfter } from '../../platform/time/clock.ts';
import { accountColumns, notSignedIn } from './accounts.ts';
import { sessionCookies } from './session-cookies.ts';

const knownBrowsers = Object.values(Bowser.BROWSER_MAP);

/** Gives the token. Only its hash is stored, so a copy of the database signs nobody in. */
export async function startSession(
  database: Database,
  { userId, rememberMe, userAgent, now }: { userId: string; rememberMe: boolean; userAgent?: string; now: Date },
): Promise<string> {
  const token = newToken();
  const lifetimeMs = rememberMe ? rememberedSessionLifetimeMs : sessionLifetimeMs;

  await database
    .insertInto('sessions')
    .values({
      id: randomUUID(),
      tokenHash: hashToken(token),
      userId,
      ...describeDevice(userAgent),
      createdAt: now.toISOString(),
      expiresAt: instantAfter(now, lifetimeMs),
    })
    .execute();
  return token;
}

/** With the second factor in the same query, so that a session which its enabling has ended never counts as having it. */
export async function findSessionAccount({ settings, database, clock }: Dependencies, request: FastifyRequest) {
  const token = sessionCookies(settings).readToken(request);
  if (!token) return undefined;

  return database
    .selectFrom('sessions')
    .innerJoin('users', 'users.id', 'sessions.userId')
    .leftJoin('secondFactors', 'secondFactors.userId', 'users.id')
    .select([...accountColumns, 'sessions.id as sessionId', 'secondFactors.userId as factorOwner'])
    .where('tokenHash', '=', hashToken(token))
    .where('expiresAt', '>', clock().toISOString())
    .executeTakeFirst();
}

export async function requireLiveSession(transaction: Database, sessionId: string, now: Date): Promise<void> {
  await transaction
    .selectFrom('sessions')
    .select('id')
    .where('id', '=', sessionId)
    .where('expiresAt', '>', now.toISOString())
    .executeTakeFirstOrThrow(notSignedIn);
}

export async function endSession(database: Database, token: string): Promise<void> {
  await database.deleteFrom('sessions').where('tokenHash', '=', hashToken(token)).execute();
}

export async function endSessionsOf(database: Database, userId: string, { except }: { except?: string } = {}) {
  const sessions = database.deleteFrom('sessions').where('userId', '=', userId);
  await (except ? sessions.where('id', '!=', except) : sessions).execute();
}

/** Enough for the owner to recognise a session, and too little to track them. */
function describeDevice(userAgent = ''): { browser: string; system: string } {
  if (userAgent === '') return { browser: '', system: '' };

  // The parser's patterns are slow on long text, and it names an unknown browser by whatever the header says.
  const { browser, os } = Bowser.parse(userAgent.slice(0, 400));
  return { browser: knownBrowsers.find((name) => name === browser.name) ?? '', system: os.name ?? '' };
}

import { createHmac, randomInt } from 'node:crypto';
import { createChallenge, verifySolution } from 'altcha-lib';
import { deriveKey } from 'altcha-lib/algorithms/pbkdf2';
import * as z from 'zod';
import type { Database } from '../database/open-database.ts';
import type { Clock } from '../time/clock.ts';
import { type BotCheck, botCheckFailed } from './bot-check.ts';

const lifetimeMs = 10 * 60_000;

// verifySolution throws on a malformed payload, so it sees only what has this shape.
const payload = z.object({
  challenge: z.object({
    parameters: z.object({
      algorithm: z.string(),
      nonce: z.string(),
      salt: z.string(),
      cost: z.int(),
      keyLength: z.int(),
      keyPrefix: z.string(),
      expiresAt: z.int(),
      data: z.object({ action: z.string() }),
    }),
    signature: z.string(),
  }),
  solution: z.object({ counter: z.int(), derivedKey: z.string() }),
});

interface AltchaOptions {
  database: Database;
  clock: Clock;
  appSecret: string;
  /** PBKDF2 iterations in one derivation. */
  cost: number;
  /** How many derivations a solution takes, on average. */
  derivations: number;
}

/** Proof of work that needs no third party. A challenge is signed and not stored, so issuing one writes nothing. */
export function createAltcha({ database, clock, appSecret, cost, derivations }: AltchaOptions): BotCheck {
  const hmacSignatureSecret = createHmac('sha256', appSecret).update('bot-check').digest('hex');

  /** The library accepts replays. The primary key refuses them, on every instance. */
  async function spend(nonce: string, expiresAt: Date): Promise<void> {
    const spent = await database
      .insertInto('spentChallenges')
      .values({ nonce, expiresAt: expiresAt.toISOString() })
      .onConflict((conflict) => conflict.doNothing())
      .returning('nonce')
      .executeTakeFirst();
    if (!spent) throw botCheckFailed();
  }

  return {
    createChallenge: (action) =>
      createChallenge({
        algorithm: 'PBKDF2/SHA-256',
        cost,
        counter: Math.floor(derivations / 2) + randomInt(derivations),
        data: { action },
        expiresAt: new Date(clock().getTime() + lifetimeMs),
        deriveKey,
        hmacSignatureSecret,
      }),

    async verify(token, action) {
      const { challenge, solution } = decode(token);
      const { data, nonce } = challenge.parameters;
      const expiresAt = new Date(challenge.parameters.expiresAt * 1000);

      const { verified } = await verifySolution({ challenge, solution, deriveKey, hmacSignatureSecret });
      if (!verified || data.action !== action || expiresAt <= clock()) throw botCheckFailed();
      await spend(nonce, expiresAt);
    },
  };
}

function decode(token: string): z.output<typeof payload> {
  try {
    return payload.parse(JSON.parse(atob(token)));
  } catch {
    throw botCheckFailed();
  }
}

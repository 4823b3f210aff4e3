import * as z from 'zod/mini';
import { botCheckActions } from './api.ts';
import { attempt } from './attempt-schemas.ts';
import type { CallDescriptions } from './call-description.ts';
import { instant } from './instant.ts';

/** ALTCHA's own format. Its library writes and reads it, and the route hands it on unchecked. */
interface ChallengeParameters {
  algorithm: string;
  nonce: string;
  salt: string;
  cost: number;
  keyLength: number;
  keyPrefix: string;
}

export const platformCalls = {
  'GET /api/time': { answer: z.object({ now: instant }) },
  'GET /api/attempt': { answer: attempt },
  'GET /api/bot-check/challenge': {
    query: z.object({ action: z.enum(botCheckActions) }),
    answer: z.object({ parameters: z.custom<ChallengeParameters>(), signature: z.optional(z.string()) }),
  },
} satisfies CallDescriptions;

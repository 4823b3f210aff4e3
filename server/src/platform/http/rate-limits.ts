import type { RateLimitPluginOptions } from '@fastify/rate-limit';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { minuteMs } from '../time/clock.ts';
import { ApiError } from './api-error.ts';
import { MinuteCounts } from './minute-counts.ts';

type RateLimit = ReturnType<FastifyInstance['createRateLimit']>;

/** The only window that `MinuteCounts` knows. */
export const rateWindowMs = minuteMs;

/** Per network address and route. High enough for an office behind one address. */
export const signedOutWriteLimit = { max: 30, timeWindow: rateWindowMs };

export const rateLimitOptions: RateLimitPluginOptions = {
  global: false,
  store: MinuteCounts,
  errorResponseBuilder: tooManyRequests,
};

export function refuseForNow(reply: FastifyReply, waitMs: number): never {
  reply.header('retry-after', Math.ceil(waitMs / 1000));
  throw tooManyRequests();
}

export function refuseIfExceeded(reply: FastifyReply, state: Awaited<ReturnType<RateLimit>>): void {
  if (!state.isAllowed && state.isExceeded) refuseForNow(reply, state.ttl);
}

function tooManyRequests(): ApiError {
  return new ApiError(429, 'tooManyRequests', 'Too many requests. Please try again in a minute.');
}

import type { FastifyReply, FastifyRequest } from 'fastify';
import { ApiError } from '../../platform/http/api-error.ts';
import { MinuteCounts } from '../../platform/http/minute-counts.ts';
import { refuseForNow } from '../../platform/http/rate-limits.ts';

interface FailureLimit {
  /** Failures in a minute. */
  max: number;
  keyOf(request: FastifyRequest): string;
}

/**
 * Runs attempts at a password, and counts only those that fail against the limits. Any that is under way may yet fail,
 * so no more run at once than there are failures left. The others wait: an office that logs in together gets in,
 * and of many guesses sent together the late ones are refused without being hashed.
 */
export function createFailureThrottle(limits: FailureLimit[]) {
  const failures = new MinuteCounts();
  const underWay = new Set<{ keys: string[]; ended: Promise<unknown> }>();

  return async <Result>(request: FastifyRequest, reply: FastifyReply, attempt: () => Promise<Result>) => {
    const allowances = limits.map(({ max, keyOf }, index) => ({ max, key: `${index} ${keyOf(request)}` }));
    const keys = allowances.map(({ key }) => key);

    /** An attempt to wait for, if there is no room for this one. */
    function findBlocker() {
      for (const { max, key } of allowances) {
        const { current, ttl } = failures.peek(key);
        if (current >= max) refuseForNow(reply, ttl);
        const others = [...underWay].filter((other) => other.keys.includes(key));
        if (current + others.length >= max) return others[0];
      }
      return undefined;
    }
    for (let blocker = findBlocker(); blocker; blocker = findBlocker()) await blocker.ended;

    const result = attempt();
    const ended: Promise<unknown> = result
      .catch((error) => {
        const isFailure = error instanceof ApiError && [400, 401].includes(error.status);
        if (isFailure) for (const key of keys) failures.add(key);
      })
      .finally(() => underWay.delete(own));
    const own = { keys, ended };
    underWay.add(own);

    await ended;
    return result;
  };
}

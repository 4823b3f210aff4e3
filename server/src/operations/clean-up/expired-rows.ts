import type { Database } from '../../platform/database/open-database.ts';
import { dayMs, instantAfter } from '../../platform/time/clock.ts';

// An instance whose clock is behind must still find a spent challenge. It also outlasts a reset's resend window.
const marginMs = dayMs;
const idempotencyKeyLifetimeMs = 7 * dayMs;

const resetInstants = ['requestedAt', 'cooldownEndsAt', 'codeExpiresAt', 'dayEndsAt'] as const;

/** Gives how many it removed. Each statement holds its whole condition, so a row that is renewed meanwhile stays. */
export async function removeExpiredRows(database: Database, now: Date): Promise<number> {
  const cutoff = instantAfter(now, -marginMs);

  const deletions = [
    database.deleteFrom('sessions').where('expiresAt', '<', cutoff),
    database.deleteFrom('spentChallenges').where('expiresAt', '<', cutoff),
    database.deleteFrom('previews').where('expiresAt', '<', cutoff),
    database.deleteFrom('mailCounts').where('resetsAt', '<', cutoff),
    database.deleteFrom('writeCounts').where('resetsAt', '<', cutoff),
    database.deleteFrom('idempotencyKeys').where('createdAt', '<', instantAfter(now, -idempotencyKeyLifetimeMs)),
    database
      .deleteFrom('passwordResets')
      .where((where) => where.and(resetInstants.map((column) => where(column, 'is', null).or(column, '<', cutoff)))),
  ];

  let removed = 0;
  for (const deletion of deletions) removed += Number((await deletion.executeTakeFirst()).numDeletedRows);
  return removed;
}

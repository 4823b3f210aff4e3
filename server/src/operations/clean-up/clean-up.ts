import type { FastifyBaseLogger } from 'fastify';
import type { Dependencies } from '../../platform/dependencies.ts';
import { dayMs, instantAfter } from '../../platform/time/clock.ts';
import { removeOrphanedUploads } from './orphaned-uploads.ts';
import { removeUnfinishedFiles } from './unfinished-files.ts';

/** Every step can be repeated, so instances need not take turns. One that fails does not keep the others back. */
export async function cleanUp(dependencies: Dependencies, log: FastifyBaseLogger): Promise<void> {
  const { settings, clock } = dependencies;
  const steps = {
    unfinishedFiles: () => removeUnfinishedFiles(settings.dataDir, clock()),
    expiredRows: () => removeExpiredRows(dependencies),
    orphanedUploads: () => removeOrphanedUploads(dependencies, log),
  };

  const removed: Record<string, number> = {};
  for (const [step, run] of Object.entries(steps)) {
    try {
      removed[step] = await run();
    } catch (error) {
      log.error({ err: error, step }, 'cannot clean up');
    }
  }
  log.info({ removed }, 'cleaned up');
}

/** Gives how many it removed. */
async function removeExpiredRows({ database, clock, features }: Dependencies): Promise<number> {
  const now = clock();
  // An instance whose clock is behind must still find a spent challenge. It also outlasts a reset's resend window.
  const aDayAgo = instantAfter(now, -dayMs);

  let removed = 0;
  for (const deletion of features.flatMap((feature) => feature.expiredRows?.(database, { now, aDayAgo }) ?? [])) {
    removed += Number((await deletion.executeTakeFirst()).numDeletedRows);
  }
  return removed;
}

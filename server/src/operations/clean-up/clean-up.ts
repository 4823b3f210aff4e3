import type { FastifyBaseLogger } from 'fastify';
import type { Dependencies } from '../../platform/dependencies.ts';
import { hourMs } from '../../platform/time/clock.ts';
import { removeExpiredRows } from './expired-rows.ts';
import { removeOrphanedUploads } from './orphaned-uploads.ts';
import { removeUnfinishedFiles } from './unfinished-files.ts';

type Needs = Pick<Dependencies, 'settings' | 'database' | 'files' | 'clock'>;

/** Every step can be repeated, so instances need not take turns. One that fails does not keep the others back. */
export async function cleanUp({ settings, database, files, clock }: Needs, log: FastifyBaseLogger): Promise<void> {
  const steps = {
    unfinishedFiles: () => removeUnfinishedFiles(settings.dataDir, clock()),
    expiredRows: () => removeExpiredRows(database, clock()),
    orphanedUploads: () => removeOrphanedUploads({ database, files, clock }, log),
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

/** Cleans up now and every hour. Gives the function that ends this, once the round under way is over. */
export function startCleanUp(needs: Needs, log: FastifyBaseLogger): () => Promise<void> {
  let round = cleanUp(needs, log);
  const timer = setInterval(() => {
    round = round.then(() => cleanUp(needs, log));
  }, hourMs);

  return () => {
    clearInterval(timer);
    return round;
  };
}

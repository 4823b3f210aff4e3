import { sql } from 'kysely';
import * as z from 'zod';
import type { FailedPart } from '../../platform/faults/outage.ts';
import type { Routes } from '../../platform/feature.ts';
import { ApiError, unavailable } from '../../platform/http/api-error.ts';
import { within } from '../../platform/time/time-limit.ts';
import { watchLiveFiles } from '../releases/live-files.ts';

const patienceMs = 4000;

const schema = {
  summary: 'Check that calls can be served',
  description: 'It succeeds while the database and the storage work.',
  response: { 200: z.object({ status: z.literal('ok') }) },
};

function probe<Result>(part: FailedPart, work: Promise<Result>): Promise<Result> {
  return within(patienceMs, work).catch((cause) => {
    throw unavailable(part).because(cause);
  });
}

export const healthRoutes: Routes = async (app, { database, files, clock }) => {
  const hasLiveFiles = watchLiveFiles({ database, files, clock });
  let running: Promise<void> | undefined;

  async function checkAll(): Promise<void> {
    // It changes nothing, but a database that has turned read-only refuses it.
    await probe('database', sql`update counters set value = value where 1 = 0`.execute(database));
    await probe('storage', files.check());
    if (!(await probe('storage', hasLiveFiles()))) {
      throw new ApiError(
        503,
        'storageUnavailable',
        'Files of the site are missing. Run "portal repair" on the server.',
      );
    }
  }

  app.get('/healthz', { schema }, async () => {
    // Anybody may ask, so those who ask together share one check.
    running ??= checkAll().finally(() => {
      running = undefined;
    });
    await running;
    return { status: 'ok' as const };
  });
};

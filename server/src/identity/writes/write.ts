import type { FastifyBaseLogger } from 'fastify';
import type { Database } from '../../platform/database/open-database.ts';
import type { Dependencies } from '../../platform/dependencies.ts';
import { runJob } from '../../platform/jobs/job-runner.ts';
import type { Account } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';
import { type KeyedCall, runOnce } from '../../platform/records/idempotency.ts';
import type { NewFile } from '../../platform/uploads/stored-uploads.ts';
import { claimPending, notePending, removeUploads, storeUploads } from '../../platform/uploads/stored-uploads.ts';

/** Who asks for a write. `callers.ts` has one for each kind of call. */
export interface Caller<Actor extends Account | undefined> {
  /** Runs first in the transaction. It refuses the caller, or gives their account. */
  admit(transaction: Database, dependencies: Dependencies): Promise<Actor>;
  /** With it, a repeat gets the first answer and changes nothing. */
  once?: KeyedCall;
  /** They stay only if this very call records them. */
  uploads?: NewFile[];
  log?: FastifyBaseLogger;
}

export type Work<Actor extends Account | undefined, Answer> = (
  transaction: Database,
  act: Act<Actor>,
) => Promise<Answer>;

export type Write = ReturnType<typeof writer>;

/**
 * Gives the one way to change records: in one transaction with its audit entries and its mail, which is then sent.
 *
 * So that no two transactions wait for each other, all take their locks in one order:
 * the office, the caller's company and account, the client's company and account, reset codes, the calendar, records,
 * counters. An audit entry takes the office's lock, so only a founder's write, or one `underOfficeLock`, can make one.
 */
export function writer(dependencies: Dependencies) {
  const { settings, appSecret, database, clock, mailSender } = dependencies;

  async function commit<Actor extends Account | undefined, Answer>(caller: Caller<Actor>, work: Work<Actor, Answer>) {
    const discarded: string[] = [];
    const jobNames = new Set<string>();
    const answer = await database
      .transaction()
      .execute(async (transaction) => {
        const actor = await caller.admit(transaction, dependencies);
        const now = clock();

        async function discardUploads(ids: string[]): Promise<void> {
          await notePending(transaction, ids, now);
          discarded.push(...ids);
        }

        return runOnce(transaction, caller.once, now, async () => {
          await claimPending(transaction, uploadIdsOf(caller));
          return work(transaction, {
            actor,
            site: settings.site,
            appSecret,
            now,
            readsReplies: settings.imap !== undefined,
            discardUploads,
            runJobAfter: (name) => jobNames.add(name),
            hasLivePage: (path) => dependencies.hasLivePage(transaction, path),
          });
        });
      })
      .finally(() => mailSender.wake());

    await removeUploads(dependencies, discarded, caller.log);
    if (caller.log) await runJobs(jobNames, caller.log);
    return answer;
  }

  /** The write stands whatever becomes of them, and a job's next round catches up. */
  async function runJobs(names: Set<string>, log: FastifyBaseLogger): Promise<void> {
    const wanted = dependencies.features.flatMap(({ jobs = [] }) => jobs).filter(({ name }) => names.has(name));
    for (const job of wanted) await runJob(job, dependencies, log);
  }

  return async <Actor extends Account | undefined, Answer>(
    caller: Caller<Actor>,
    work: Work<Actor, Answer>,
  ): Promise<Answer> => {
    try {
      // Before the transaction, which must stay short, and so that no row ever names a missing file.
      await storeUploads(dependencies, caller.uploads ?? []);
      return await commit(caller, work);
    } finally {
      // The database decides, since a commit can succeed and still report an error. If it is silent, the files stay.
      const unrecorded = await claimPending(database, uploadIdsOf(caller)).catch(() => []);
      await removeUploads(dependencies, unrecorded, caller.log);
    }
  };
}

function uploadIdsOf({ uploads = [] }: { uploads?: NewFile[] }): string[] {
  return uploads.map(({ id }) => id);
}

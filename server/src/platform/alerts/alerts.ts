import { randomUUID } from 'node:crypto';
import type { FastifyBaseLogger } from 'fastify';
import type { Database } from '../database/open-database.ts';
import type { Tables } from '../database/tables.ts';
import { describeError } from '../faults/describe-error.ts';
import type { Job } from '../jobs/job-runner.ts';
import type { Settings } from '../settings/settings.ts';
import { type Clock, hourMs, instantAfter, minuteMs } from '../time/clock.ts';

interface Needs {
  settings: Settings;
  database: Database;
  clock: Clock;
}

const patienceMs = 5000;
const longestWaitMs = hourMs;

/** Call it in the transaction of what it tells of. Chat services read markup, so keep users' text out of it. */
export async function queueAlert(transaction: Database, { alertUrl }: Settings, text: string, now: Date) {
  if (!alertUrl) return;
  const createdAt = now.toISOString();
  await transaction
    .insertInto('alerts')
    .values({ id: randomUUID(), text, attempts: 0, dueAt: createdAt, createdAt })
    .execute();
}

export async function postAlert(alertUrl: string, text: string): Promise<void> {
  const response = await fetch(alertUrl, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ text }),
    redirect: 'error',
    signal: AbortSignal.timeout(patienceMs),
  });
  await response.body?.cancel();
  if (!response.ok) throw new Error(`ALERT_URL answered ${response.status}`);
}

/** Sets the next try before this one starts. Of several instances, only one finds the row as it was. */
async function claim({ database, clock }: Needs, { id, attempts }: Tables['alerts']): Promise<boolean> {
  const waitMs = Math.min((minuteMs / 2) * 2 ** attempts, longestWaitMs);
  const claimed = await database
    .updateTable('alerts')
    .set({ attempts: attempts + 1, dueAt: instantAfter(clock(), waitMs) })
    .where((where) => where.and({ id, attempts }))
    .returning('id')
    .executeTakeFirst();
  return claimed !== undefined;
}

async function postDueAlerts(needs: Needs, log: FastifyBaseLogger): Promise<void> {
  const { settings, database, clock } = needs;
  if (!settings.alertUrl) return;

  // One that is due beyond the longest wait was put off by a clock that has been corrected since.
  const due = await database
    .selectFrom('alerts')
    .selectAll()
    .where((where) =>
      where('dueAt', '<=', clock().toISOString()).or('dueAt', '>', instantAfter(clock(), longestWaitMs)),
    )
    .orderBy('createdAt')
    .execute();

  for (const alert of due) {
    if (!(await claim(needs, alert))) continue;
    try {
      await postAlert(settings.alertUrl, alert.text);
      await database.deleteFrom('alerts').where('id', '=', alert.id).execute();
    } catch (error) {
      // The address is a secret, so only the reason is logged. The next alert would wait as long in vain.
      return log.warn({ reason: describeError(error) }, 'cannot post to ALERT_URL');
    }
  }
}

export const alertJob: Job<Needs> = { name: 'alerts', everyMs: 3000, run: postDueAlerts };

import { createHmac } from 'node:crypto';
import { bookingRules } from '@brace/contract';
import type { FastifyBaseLogger } from 'fastify';
import { sql } from 'kysely';
import type { Database } from '../../../platform/database/open-database.ts';
import type { Dependencies } from '../../../platform/dependencies.ts';
import type { Job } from '../../../platform/jobs/job-runner.ts';
import { dayMs, minuteMs } from '../../../platform/time/clock.ts';
import { CalendarFailure } from './calendar-failure.ts';
import { downloadCalendar } from './download-calendar.ts';
import { readCalendar } from './read-calendar.ts';

// The office shows the whole of this week.
const daysBack = 7;
// A month more than can be booked, so that the last good answer covers an outage of that length.
const daysAhead = bookingRules.meeting.daysAhead + 31;

interface Source {
  id: string;
  position: number;
  address: string;
}

/** A stop waits for the running jobs, so it must cut a refresh short. */
const running = new WeakMap<Dependencies, AbortController>();

/** Makes the rows those of the setting. Each statement stands alone, so instances cannot wait for each other. */
async function keepOnly(database: Database, sources: Source[]): Promise<void> {
  const stored = await database.selectFrom('busyCalendars').select('id').execute();
  for (const { id } of stored.filter((row) => !sources.some((source) => source.id === row.id))) {
    await database.deleteFrom('busyCalendars').where('id', '=', id).execute();
  }

  for (const { id, position } of sources) {
    await database
      .insertInto('busyCalendars')
      .values({ id, position, times: '[]', doubtfulEvents: 0 })
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ position }))
      .execute();
  }
}

async function fetchBusyTimes({ database, settings, clock }: Dependencies, address: string, stopping: AbortSignal) {
  const content = await downloadCalendar(address, stopping);
  const meetings = await database.selectFrom('meetings').select('id').execute();
  const nowMs = clock().getTime();
  const period = { from: nowMs - daysBack * dayMs, to: nowMs + daysAhead * dayMs };
  const meetingIds = meetings.map(({ id }) => id);
  return readCalendar({ content, ...period, agencyZone: settings.site.timeZone, meetingIds }, stopping);
}

async function refresh(
  dependencies: Dependencies,
  { id, position, address }: Source,
  stopping: AbortSignal,
  log: FastifyBaseLogger,
) {
  const { database, clock } = dependencies;
  const triedAt = clock().toISOString();

  /** Unless another instance has begun later and been quicker. A time to come means that the clock was put back. */
  const unlessOvertaken = () =>
    database
      .updateTable('busyCalendars')
      .set({ triedAt })
      .where('id', '=', id)
      .where((where) =>
        where('triedAt', 'is', null).or('triedAt', '<=', triedAt).or('triedAt', '>', clock().toISOString()),
      );

  try {
    const { times, doubtfulEvents } = await fetchBusyTimes(dependencies, address, stopping);
    const recovered = { failure: null, httpStatus: null, failingSince: null };
    await unlessOvertaken()
      .set({ times: JSON.stringify(times), doubtfulEvents, readAt: triedAt, ...recovered })
      .execute();
  } catch (error) {
    if (stopping.aborted) return;
    if (!(error instanceof CalendarFailure)) throw error;

    const { reason, httpStatus } = error;
    log.warn({ calendar: position, reason, httpStatus }, 'a calendar of BUSY_CALENDAR_URLS cannot be read');
    await unlessOvertaken()
      .set({ failure: reason, httpStatus, failingSince: sql`coalesce(failing_since, ${triedAt})` })
      .execute();
  }
}

export const refreshCalendars: Job<Dependencies> = {
  name: 'busy-calendars',
  everyMs: 5 * minuteMs,

  async run(dependencies, log) {
    const { database, settings, appSecret } = dependencies;
    const sources = settings.busyCalendarUrls.map((address, index) => ({
      // Keyed, since an address may hold a password that could be guessed from a plain digest.
      id: createHmac('sha256', appSecret).update(`busy calendar ${address}`).digest('hex'),
      position: index + 1,
      address,
    }));

    const stopping = new AbortController();
    running.set(dependencies, stopping);
    await keepOnly(database, sources);
    await Promise.all(sources.map((source) => refresh(dependencies, source, stopping.signal, log)));
  },

  stop: (dependencies) => running.get(dependencies)?.abort(),
};

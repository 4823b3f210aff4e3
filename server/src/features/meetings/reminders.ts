import type { TimeSpan } from '@brace/contract';
import { writeEach } from '../../identity/writes/write-each.ts';
import type { Database } from '../../platform/database/open-database.ts';
import type { Dependencies } from '../../platform/dependencies.ts';
import type { Job } from '../../platform/jobs/job-runner.ts';
import { dropUnsentAbout } from '../../platform/mail/mail-topics.ts';
import type { Act } from '../../platform/records/act.ts';
import { dayMs, hourMs, instantAfter, minuteMs } from '../../platform/time/clock.ts';
import { bookerOf, mailBooker } from './announce.ts';
import { lockCalendar } from './availability.ts';
import { laterCancelToken } from './cancel-links.ts';
import { reminderMail } from './meeting-mails.ts';

const topicOf = (meetingId: string) => `reminder:${meetingId}`;

/** For a time that is being chosen. If it is near, the mail about that is reminder enough. */
export function needsReminder({ startTime }: TimeSpan, now: Date): boolean {
  return startTime >= instantAfter(now, dayMs + hourMs);
}

export function dropUnsentReminder(transaction: Database, meetingId: string): Promise<void> {
  return dropUnsentAbout(transaction, topicOf(meetingId));
}

function dueForReminder(database: Database, now: Date) {
  return database
    .selectFrom('meetings')
    .where('status', '=', 'scheduled')
    .where('awaitsReminder', '=', 1)
    .where('startTime', '>', now.toISOString())
    .where('startTime', '<=', instantAfter(now, dayMs));
}

async function remind(transaction: Database, { id }: { id: string }, { site, now, appSecret }: Act): Promise<void> {
  await lockCalendar(transaction);
  // It may have been moved or cancelled, or another instance may have been quicker.
  const meeting = await dueForReminder(transaction, now).selectAll().where('id', '=', id).executeTakeFirst();
  if (!meeting) return;

  await transaction.updateTable('meetings').set({ awaitsReminder: 0 }).where('id', '=', id).execute();
  const booker = await bookerOf(transaction, meeting);
  const cancelToken = meeting.userId ? undefined : laterCancelToken(id, appSecret);
  const mail = reminderMail({ meeting, booker, cancelToken, site });
  await mailBooker(transaction, mail, { meeting, booker, topic: topicOf(id), isByAgency: true, now });
}

export const meetingReminders: Job<Dependencies> = {
  name: 'meeting-reminders',
  everyMs: minuteMs,

  async run(dependencies, log) {
    const due = await dueForReminder(dependencies.database, dependencies.clock()).select('id').execute();
    await writeEach(dependencies, log, due, remind);
  },
};

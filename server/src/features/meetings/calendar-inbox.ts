import { type BusyCalendar, type Language, taskInboxItem } from '@brace/contract';
import { type InboxSource, sliceOf, waitingSinceArrival } from '../../platform/inbox/inbox-source.ts';
import { listBusyCalendars } from './busy/busy-calendars.ts';
import { wordsIn } from './words.ts';

// With its zone, since the inbox's other times are in the reader's.
const timeStyle = {
  month: 'long',
  day: 'numeric',
  hour: '2-digit',
  minute: '2-digit',
  hourCycle: 'h23',
  timeZoneName: 'short',
} as const;

function taskOf({ position, readAt, failure }: BusyCalendar, language: Language, timeZone: string) {
  if (!failure) return [];
  const t = wordsIn(language);
  const since = new Date(failure.since).toLocaleString(language, { ...timeStyle, timeZone });

  return {
    ...waitingSinceArrival({ id: `busy-calendar-${position}`, createdAt: failure.since }),
    kind: 'task' as const,
    topic: 'calendar',
    title: t('busy.failing', { position }),
    details: [
      t(`busy.reasons.${failure.reason}`, { status: failure.httpStatus ?? '' }),
      t('busy.since', { time: since }),
      t(readAt ? 'busy.lastAnswerHolds' : 'busy.neverRead'),
    ],
    from: '',
    to: '/office/calendar',
    badge: { text: t('busy.badge'), colour: 'red' as const },
  };
}

/** A calendar stays in the inbox until it answers again, or is taken out of the setting. */
export const failingCalendars: InboxSource = {
  group: 'ordinary',
  item: taskInboxItem,
  apiLevel: 11,

  async read(database, slice, { language, site }) {
    const tasks = (await listBusyCalendars(database)).flatMap((calendar) => taskOf(calendar, language, site.timeZone));
    return sliceOf(tasks, slice);
  },
};

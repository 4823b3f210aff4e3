import type { BusyCalendar } from '@brace/contract';
import { Alert, Muted, QueryError } from '@brace/shared-ui';
import { usePolledData } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { useAgencyTime } from './use-agency-time.ts';

const useOwnCalendars = () => usePolledData('/api/staff/calendar/sources', {});

function Trouble({ calendar: { position, readAt, doubtfulEvents, failure } }: { calendar: BusyCalendar }) {
  const { t } = useTranslation();
  const { dateAndTime } = useAgencyTime();

  if (failure) {
    const reason = t(`calendar.sources.reasons.${failure.reason}`, { status: failure.httpStatus });
    const effect = readAt
      ? t('calendar.sources.lastAnswerHolds', { time: dateAndTime(readAt) })
      : t('calendar.sources.neverRead');
    return (
      <Alert tone="error" detail={`${reason}. ${effect} ${t('calendar.sources.which', { position })}`}>
        {t('calendar.sources.failing', { position, time: dateAndTime(failure.since) })}
      </Alert>
    );
  }
  if (doubtfulEvents === 0) return null;
  return (
    <Alert tone="info" detail={t('calendar.sources.doubtfulHint')}>
      {t('calendar.sources.doubtful', { position, number: doubtfulEvents })}
    </Alert>
  );
}

/** What is wrong with the founders' own calendars, if anything. */
export function OwnCalendarTroubles() {
  const { t } = useTranslation();
  const calendars = useOwnCalendars();

  if (calendars.isLoadingError) return <QueryError message={t('calendar.sources.failed')} query={calendars} />;
  return calendars.data?.map((calendar) => <Trouble key={calendar.position} calendar={calendar} />);
}

/** Shows that the setting works, also in a week without a busy slot. */
export function OwnCalendarReadings() {
  const { t } = useTranslation();
  const { dateAndTime } = useAgencyTime();
  const readings = (useOwnCalendars().data ?? []).flatMap(({ position, readAt }) =>
    readAt ? t('calendar.sources.read', { position, time: dateAndTime(readAt) }) : [],
  );

  return readings.length > 0 && <Muted>{[t('calendar.sources.legend'), ...readings].join(' ')}</Muted>;
}

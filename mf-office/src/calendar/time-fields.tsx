import { type AgencyDay, bookingRules, calendarDay } from '@brace/contract';
import {
  agencyDay,
  FieldRow,
  QueryError,
  SelectField,
  TextField,
  useAgencyCity,
  useServerClock,
} from '@brace/shared-ui';
import { usePolledData } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { useState } from 'react';
import type { ControllerFieldState, ControllerRenderProps } from 'react-hook-form';
import { addDays } from './agency-days.ts';
import { useAgencyTime } from './use-agency-time.ts';

interface TimeFieldsProps {
  /** From the form's own `useController`, so that it is the first field that a refusal focuses. */
  field: Omit<ControllerRenderProps, 'value'> & { value: string };
  fieldState: ControllerFieldState;
  /** The day to begin with, if not today. */
  openAt?: string;
}

function freeStarts(days: AgencyDay[], now: Date, lastDay: string): string[] {
  return days
    .flatMap(({ date, slots }) => (date <= lastDay ? slots : []))
    .filter(
      ({ isBlocked, isBusy, meeting, startTime }) => !isBlocked && !isBusy && !meeting && new Date(startTime) > now,
    )
    .map(({ startTime }) => startTime);
}

/** Chooses a form's `startTime` among the free slots of seven days, in the agency's zone as the rest of the calendar. */
export function TimeFields({ field, fieldState, openAt }: TimeFieldsProps) {
  const { t } = useTranslation();
  const { weekday, time } = useAgencyTime();
  const city = useAgencyCity();
  const { now } = useServerClock();
  const [typedDay, setTypedDay] = useState<string>();

  const today = agencyDay(now);
  const lastDay = addDays(today, bookingRules.meeting.daysAhead - 1);
  const chosen = field.value;
  const shownDay = typedDay ?? (chosen ? agencyDay(new Date(chosen)) : (openAt ?? today));
  // The field is empty while a date is half typed.
  const from = calendarDay.safeParse(shownDay).data ?? today;
  const week = usePolledData('/api/staff/calendar', { query: { from } });

  const free = freeStarts(week.data ?? [], now, lastDay);
  // A chosen time stays when it is taken, since that may be this very booking, whose answer was lost.
  const starts = [...new Set([...free, chosen])].filter(Boolean).sort();
  const prompt = week.data && free.length === 0 ? 'none' : 'choose';

  function showFrom(day: string) {
    setTypedDay(day);
    if (chosen) field.onChange('');
  }

  function choose(startTime: string) {
    setTypedDay(shownDay);
    field.onChange(startTime);
  }

  return (
    <>
      <FieldRow>
        <TextField
          type="date"
          label={t('calendar.booking.from')}
          min={today}
          max={lastDay}
          value={shownDay}
          onChange={({ target }) => showFrom(target.value)}
        />
        <SelectField
          {...field}
          label={t('calendar.booking.time', { city })}
          error={fieldState.error?.message}
          required
          onChange={({ target }) => choose(target.value)}
        >
          <option value="">{t(`calendar.booking.times.${week.isPending ? 'loading' : prompt}`)}</option>
          {starts.map((start) => (
            <option key={start} value={start}>
              {weekday(agencyDay(new Date(start)))}, {time(start)}
            </option>
          ))}
        </SelectField>
      </FieldRow>
      {week.isLoadingError && <QueryError message={t('calendar.failed')} query={week} />}
    </>
  );
}

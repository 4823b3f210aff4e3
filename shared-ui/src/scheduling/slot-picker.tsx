import { type BookingKind, isProblem } from '@brace/contract';
import { useLanguage, useTranslation } from '@brace/shared-ui/runtime';
import { useEffect, useRef, useState } from 'react';
import { Alert } from '../components/alert.tsx';
import { SkeletonRows } from '../components/skeleton.tsx';
import { QueryError } from '../data/query-error.tsx';
import { dayOf, firstOfMonth, viewerZoneName } from './local-days.ts';
import { MonthCalendar } from './month-calendar.tsx';
import styles from './slot-picker.module.css';
import { TimeSlots } from './time-slots.tsx';
import { useSlots } from './use-slots.ts';

interface SlotPickerProps {
  kind: BookingKind;
  /** The chosen slot's start, or nothing. */
  value?: string;
  onChange: (startTime: string) => void;
  /** An instant in the month to open on. By default, the first month with a free slot. */
  openAt?: string;
  /** A problem key. */
  error?: string;
}

/** On a phone the calendar is far above the submit button, so the message brings the visitor back to it. */
function Problem({ error }: { error: string }) {
  const { t } = useTranslation();
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current?.focus(), []);

  return (
    <div ref={box} tabIndex={-1} className={styles.problem}>
      <Alert tone="error">
        {isProblem(error) && error !== 'required' ? t(`ui.problems.${error}`) : t('ui.calendar.required')}
      </Alert>
    </div>
  );
}

/** A month's calendar and a day's times, in the viewer's zone. */
export function SlotPicker({ kind, value, onChange, openAt, error }: SlotPickerProps) {
  const { t } = useTranslation();
  const language = useLanguage();
  const [view, setView] = useState<{ month?: Date; day?: Date }>({ month: openAt ? new Date(openAt) : undefined });
  const day = view.day ?? (value ? new Date(value) : undefined);
  const chosenMonth = view.month ?? day;
  const { slots, today, firstMonth, lastMonth, ...loading } = useSlots(kind, chosenMonth);
  const freeSlots = slots.filter((slot) => slot.available);
  const month = firstOfMonth(chosenMonth ?? new Date(freeSlots[0]?.startTime ?? today));

  function show(next: typeof view) {
    setView(next);
    onChange('');
  }

  // A draft's time, or one chosen a while ago, may have gone since.
  const isGone =
    Boolean(value) && !loading.isPending && !loading.error && !freeSlots.some(({ startTime }) => startTime === value);
  useEffect(() => {
    if (isGone) show(month < firstMonth ? {} : { month, day });
  });

  if (loading.error) return <QueryError message={t('ui.calendar.failed')} query={loading} />;
  if (loading.isPending && !chosenMonth) return <SkeletonRows count={4} />;

  const freeDays = new Set(freeSlots.map(({ startTime }) => dayOf(startTime)));
  const hasFreeDay = freeSlots.some(({ startTime }) => firstOfMonth(new Date(startTime)).getTime() === month.getTime());
  return (
    <div className={styles.picker}>
      <MonthCalendar
        month={month}
        firstMonth={firstMonth}
        lastMonth={lastMonth}
        day={day}
        isFree={(date) => freeDays.has(dayOf(date))}
        onMonthChange={(next) => show({ month: next })}
        onDayChange={(next) => show({ month, day: next })}
      />
      <div>
        {day ? (
          <TimeSlots
            day={day}
            slots={slots.filter(({ startTime }) => dayOf(startTime) === dayOf(day))}
            value={value}
            onChange={onChange}
          />
        ) : (
          <p className={styles.prompt}>
            {t(hasFreeDay || loading.isPending ? 'ui.calendar.chooseDay' : 'ui.calendar.full')}
          </p>
        )}
        <p className={styles.note}>{t('ui.calendar.zone', { zone: viewerZoneName(language) })}</p>
      </div>
      {error && <Problem key={error} error={error} />}
    </div>
  );
}

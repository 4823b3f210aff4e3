import type { AgencyDay, DayBlock, SlotBlock, StaffMeeting } from '@brace/contract';
import { Button, type Call, useSend, useServerClock, write } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';
import clsx from 'clsx';
import { useAgencyTime } from './use-agency-time.ts';
import styles from './week.module.css';

type DaySlot = AgencyDay['slots'][number];

interface DayProps {
  day: AgencyDay;
  /** Also called with nothing, when another change begins. */
  onRefused: (error: unknown) => void;
  onOpenMeeting: (meeting: StaffMeeting) => void;
}

type SlotProps = Omit<DayProps, 'day'> & { slot: DaySlot; isHoliday: boolean };

const hasBegun = ({ startTime }: DaySlot, now: Date) => new Date(startTime) <= now;

function stateOf({ isBlocked, isBusy }: DaySlot) {
  if (isBlocked) return 'blocked';
  return isBusy ? 'busy' : 'free';
}

const blockSlot = (body: SlotBlock, call: Call) => write('PATCH /api/staff/calendar/slots', { body }, call);
const blockDays = (body: DayBlock, call: Call) => write('PATCH /api/staff/calendar/days', { body }, call);

/** Each slot and each day sends for itself, so that a founder can click several without waiting. */
function useBlocking<Block>(save: (block: Block, call: Call) => Promise<unknown>, onRefused: DayProps['onRefused']) {
  const { send } = useSend({ send: save, onFailed: onRefused });

  return (block: Block) => {
    onRefused(undefined);
    send(block);
  };
}

function Slot({ slot, isHoliday, onRefused, onOpenMeeting }: SlotProps) {
  const { t } = useTranslation();
  const { time } = useAgencyTime();
  const { now } = useServerClock();
  const block = useBlocking(blockSlot, onRefused);
  const { startTime, isBlocked, meeting } = slot;
  const state = stateOf(slot);

  if (meeting) {
    return (
      <button
        type="button"
        className={clsx(styles.slot, styles.booked)}
        aria-haspopup="dialog"
        onClick={() => onOpenMeeting(meeting)}
      >
        <strong>{time(startTime)}</strong>{' '}
        <span className={styles.what}>
          <bdi>{meeting.attendee.name}</bdi>
        </span>
      </button>
    );
  }
  return (
    <button
      type="button"
      className={clsx(styles.slot, state !== 'free' && styles[state])}
      disabled={isHoliday || hasBegun(slot, now)}
      onClick={() => block({ startTime, isBlocked: !isBlocked })}
    >
      <strong>{time(startTime)}</strong>{' '}
      <span className={styles.what}>{t(isHoliday ? 'calendar.holiday' : `calendar.${state}`)}</span>
    </button>
  );
}

export function Day({ day: { date, isHoliday, slots }, onRefused, onOpenMeeting }: DayProps) {
  const { t } = useTranslation();
  const { weekday } = useAgencyTime();
  const { now } = useServerClock();
  const block = useBlocking(blockDays, onRefused);
  const ahead = slots.filter((slot) => !hasBegun(slot, now));
  const isBlocked = ahead.every((slot) => slot.isBlocked);

  return (
    <section className={styles.day} aria-label={weekday(date)}>
      <h3 className={styles.date}>{weekday(date)}</h3>
      {slots.map((slot) => (
        <Slot
          key={slot.startTime}
          slot={slot}
          isHoliday={isHoliday}
          onRefused={onRefused}
          onOpenMeeting={onOpenMeeting}
        />
      ))}
      {!isHoliday && ahead.length > 0 && (
        <Button
          variant="quiet"
          className={styles.wholeDay}
          onClick={() => block({ firstDay: date, lastDay: date, isBlocked: !isBlocked })}
        >
          {t(isBlocked ? 'calendar.openDay' : 'calendar.blockDay')}
        </Button>
      )}
    </section>
  );
}

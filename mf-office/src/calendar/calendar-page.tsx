import { meetingPeriods } from '@brace/contract';
import {
  Alert,
  Button,
  Card,
  FormActions,
  hasDraft,
  SelectField,
  Stack,
  useAgencyCity,
  useQueryParams,
} from '@brace/shared-ui';
import { Pages, usePagedList, usePolledData } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { CalendarDays } from 'lucide';
import { useState } from 'react';
import { SectionHeader } from '../frame/section-header.tsx';
import { BlockDaysDialog, blockFormName } from './block-days-dialog.tsx';
import { CalendarBooking } from './calendar-booking.tsx';
import { MeetingRows } from './meeting-rows.tsx';
import { OwnCalendarTroubles } from './own-calendars.tsx';
import { useAgencyTime } from './use-agency-time.ts';
import { Week } from './week.tsx';

function Meetings() {
  const { t } = useTranslation();
  const [query, change] = useQueryParams();
  const period = meetingPeriods.find((each) => each === query.get('period')) ?? 'upcoming';
  const list = usePagedList('/api/staff/meetings', { query: { period } });

  return (
    <Card title={t('calendar.meetings')}>
      <Stack>
        <SelectField
          label={t('calendar.show')}
          value={period}
          onChange={({ target }) => change({ period: target.value })}
        >
          {meetingPeriods.map((each) => (
            <option key={each} value={each}>
              {t(`calendar.periods.${each}`)}
            </option>
          ))}
        </SelectField>
        <Pages list={list} empty={{ icon: CalendarDays, title: t('calendar.empty') }}>
          {(meetings) => <MeetingRows meetings={meetings} />}
        </Pages>
      </Stack>
    </Card>
  );
}

/** A block cancels nothing, so this stays for as long as a meeting lies in blocked time. */
function StandingMeetings() {
  const { t } = useTranslation();
  const { dateAndTime } = useAgencyTime();
  const { data: meetings = [] } = usePolledData('/api/staff/meetings', {
    query: { period: 'upcoming', inBlockedTime: 'true', limit: 1000 },
  });
  if (meetings.length === 0) return null;

  return (
    <Alert tone="info" detail={meetings.map(({ startTime }) => dateAndTime(startTime)).join(' · ')}>
      {t('calendar.meetingsStand', { number: meetings.length })}
    </Alert>
  );
}

export default function CalendarPage() {
  const { t } = useTranslation();
  const city = useAgencyCity();
  const [, change] = useQueryParams();
  const [isBlocking, setIsBlocking] = useState(() => hasDraft(blockFormName));

  const actions = (
    <FormActions>
      <Button onClick={() => change({ book: 'who' })}>{t('calendar.booking.meeting')}</Button>
      <Button variant="secondary" onClick={() => setIsBlocking(true)}>
        {t('calendar.blockDays')}
      </Button>
    </FormActions>
  );
  return (
    <>
      <SectionHeader title={t('calendar.title')} subtitle={t('calendar.subtitle', { city })} action={actions} />
      <Stack>
        <OwnCalendarTroubles />
        <StandingMeetings />
        <Week />
        <Meetings />
      </Stack>
      <CalendarBooking />
      {isBlocking && <BlockDaysDialog onClosed={() => setIsBlocking(false)} />}
    </>
  );
}

import type { StaffMeeting } from '@brace/contract';
import {
  Button,
  Card,
  QueryError,
  SkeletonRows,
  Stack,
  StaleNotice,
  useDayFormat,
  useQueryParams,
} from '@brace/shared-ui';
import { Refusal, usePolledData } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { ChevronLeft, ChevronRight } from 'lucide';
import { useState } from 'react';
import { IconButton } from '../editing/icon-button.tsx';
import { addDays } from './agency-days.ts';
import { Day } from './day.tsx';
import { MeetingDialog } from './meeting-dialog.tsx';
import { OwnCalendarReadings } from './own-calendars.tsx';
import { useShownMonday } from './use-shown-monday.ts';
import styles from './week.module.css';

export function Week() {
  const { t } = useTranslation();
  const { dayRange } = useDayFormat();
  const [, change] = useQueryParams();
  const { monday, isKnown } = useShownMonday();
  const week = usePolledData('/api/staff/calendar', { query: { from: monday } }, { enabled: isKnown });
  const [refusal, setRefusal] = useState<unknown>();
  const [opened, setOpened] = useState<StaffMeeting>();
  const [firstDay = monday, lastDay = addDays(monday, 4)] = [week.data?.[0]?.date, week.data?.at(-1)?.date];

  const navigation = (
    <div className={styles.navigation}>
      <IconButton
        icon={ChevronLeft}
        label={t('calendar.previous')}
        onClick={() => change({ week: addDays(monday, -7) })}
      />
      <Button variant="quiet" onClick={() => change({ week: '' })}>
        {t('calendar.thisWeek')}
      </Button>
      <IconButton icon={ChevronRight} label={t('calendar.next')} onClick={() => change({ week: addDays(monday, 7) })} />
    </div>
  );
  return (
    <Card title={dayRange(firstDay, lastDay)} aside={navigation}>
      <Stack>
        <StaleNotice query={week} />
        <Refusal error={refusal} />
        {week.isPending && <SkeletonRows count={6} />}
        {week.isLoadingError && <QueryError message={t('calendar.failed')} query={week} />}
        <div className={styles.week}>
          {week.data?.map((day) => (
            <Day key={day.date} day={day} onRefused={setRefusal} onOpenMeeting={setOpened} />
          ))}
        </div>
        <OwnCalendarReadings />
      </Stack>
      {opened && <MeetingDialog meeting={opened} onClosed={() => setOpened(undefined)} />}
    </Card>
  );
}

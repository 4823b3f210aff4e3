import type { StaffMeeting } from '@brace/contract';
import {
  Button,
  Card,
  QueryError,
  SkeletonRows,
  Stack,
  StaleNotice,
  useQueryParams,
  useServerClock,
} from '@brace/shared-ui';
import { usePolledData } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { ChevronLeft, ChevronRight } from 'lucide';
import { useState } from 'react';
import { IconButton } from '../editing/icon-button.tsx';
import { Refusal } from '../editing/refusal.tsx';
import { addDays, mondayOf } from './agency-days.ts';
import { Day } from './day.tsx';
import { MeetingDialog } from './meeting-dialog.tsx';
import { useAgencyTime } from './use-agency-time.ts';
import styles from './week.module.css';

export function Week() {
  const { t } = useTranslation();
  const { dayRange } = useAgencyTime();
  const [query, change] = useQueryParams();
  const clock = useServerClock();
  const monday = mondayOf(query.get('week'), clock.now);
  const week = usePolledData('/api/staff/calendar', { query: { from: monday } }, { enabled: !clock.isPending });
  const [refusal, setRefusal] = useState<unknown>();
  const [opened, setOpened] = useState<StaffMeeting>();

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
    <Card title={dayRange(monday, addDays(monday, 4))} aside={navigation}>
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
      </Stack>
      {opened && <MeetingDialog meeting={opened} onClosed={() => setOpened(undefined)} />}
    </Card>
  );
}

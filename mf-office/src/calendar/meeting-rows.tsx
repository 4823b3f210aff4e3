import type { StaffMeeting } from '@brace/contract';
import { Badge, Button } from '@brace/shared-ui';
import { Row } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { CalendarDays } from 'lucide';
import { useState } from 'react';
import { begunWith, MeetingDialog } from './meeting-dialog.tsx';
import { useAgencyTime } from './use-agency-time.ts';

export function MeetingRows({ meetings }: { meetings: StaffMeeting[] }) {
  const { t } = useTranslation();
  const { dateAndTime } = useAgencyTime();
  const [opened, setOpened] = useState(() => meetings.find(begunWith));

  return (
    <>
      <ul>
        {meetings.map((meeting) => (
          <Row
            key={meeting.id}
            icon={CalendarDays}
            title={meeting.title || t(`calendar.types.${meeting.type}`)}
            details={[
              dateAndTime(meeting.startTime),
              meeting.attendee.name,
              t(`calendar.modes.${meeting.mode}`),
              meeting.cancellationReason,
            ]}
          >
            {meeting.status === 'cancelled' && <Badge colour="red">{t('calendar.cancelled')}</Badge>}
            <Button variant="secondary" aria-haspopup="dialog" onClick={() => setOpened(meeting)}>
              {t('record.details')}
            </Button>
          </Row>
        ))}
      </ul>
      {opened && <MeetingDialog meeting={opened} onClosed={() => setOpened(undefined)} />}
    </>
  );
}

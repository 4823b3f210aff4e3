import type { Meeting } from '@brace/contract';
import { ButtonAnchor, Card, Dialog, Heading, useFormat } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';
import { useState } from 'react';
import { FormAndList } from '../layout/form-and-list.tsx';
import { BookingForm } from './booking-form.tsx';
import { invitationLink, useMeetings } from './meeting-calls.ts';
import { UpcomingMeetings } from './upcoming-meetings.tsx';

function BookedDialog({ meeting, onClosed }: { meeting: Meeting; onClosed: () => void }) {
  const { t } = useTranslation();
  const { timeSpan } = useFormat();
  const download = <ButtonAnchor {...invitationLink(meeting)}>{t('meetings.download')}</ButtonAnchor>;

  return (
    <Dialog title={t('meetings.booked')} action={download} onClosed={onClosed}>
      <p>
        <strong>{meeting.title}</strong>
        <br />
        {timeSpan(meeting)}
      </p>
      <p>{t('meetings.bookedText')}</p>
    </Dialog>
  );
}

export default function MeetingsPage() {
  const { t } = useTranslation();
  const meetings = useMeetings();
  const [booked, setBooked] = useState<Meeting>();
  const [isConfirmationOpen, setIsConfirmationOpen] = useState(false);

  function confirm(meeting: Meeting) {
    setBooked(meeting);
    setIsConfirmationOpen(true);
  }

  return (
    <>
      <Heading title={t('meetings.title')} subtitle={t('meetings.subtitle')} />
      <FormAndList
        form={
          <Card>
            {/* The key starts an empty form after each booking. */}
            <BookingForm key={booked?.id} onBooked={confirm} />
          </Card>
        }
        list={<UpcomingMeetings query={meetings} />}
        hasRecords={Boolean(meetings.data?.length)}
      />
      {booked && isConfirmationOpen && <BookedDialog meeting={booked} onClosed={() => setIsConfirmationOpen(false)} />}
    </>
  );
}

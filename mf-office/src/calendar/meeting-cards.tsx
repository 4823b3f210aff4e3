import { fullName, type StaffClient, type StaffEnquiry } from '@brace/contract';
import { Button, Card, hasDraft } from '@brace/shared-ui';
import { Pages, usePagedList } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { useState } from 'react';
import { BookConsultationDialog } from './book-consultation-dialog.tsx';
import { BookMeetingDialog, canMeet, meetingFormName } from './book-meeting-dialog.tsx';
import { MeetingRows } from './meeting-rows.tsx';

function Meetings({ query }: { query: { clientId: string } | { guestEmail: string } }) {
  const { t } = useTranslation();

  return (
    <Pages list={usePagedList('/api/staff/meetings', { query }, 10)} empty={{ title: t('lists.none') }}>
      {(meetings) => <MeetingRows meetings={meetings} />}
    </Pages>
  );
}

/** Those of the client's company. */
export function ClientMeetingsCard({ client }: { client: StaffClient }) {
  const { t } = useTranslation();
  const [isBooking, setIsBooking] = useState(() => hasDraft(meetingFormName(client.id)));

  const opener = canMeet(client) && (
    <Button variant="quiet" onClick={() => setIsBooking(true)}>
      {t('calendar.booking.meeting')}
    </Button>
  );
  return (
    <Card title={t('calendar.meetings')} aside={opener}>
      <Meetings query={{ clientId: client.id }} />
      {isBooking && <BookMeetingDialog client={client} onClosed={() => setIsBooking(false)} />}
    </Card>
  );
}

/** The consultations under the enquiry's address, whoever has booked them. */
export function EnquiryMeetingsCard({ enquiry }: { enquiry: StaffEnquiry }) {
  const { t } = useTranslation();
  const { id, email, language } = enquiry;
  const formName = `mf-office.bookConsultation.${id}`;
  const [isBooking, setIsBooking] = useState(() => hasDraft(formName));

  const opener = (
    <Button variant="quiet" onClick={() => setIsBooking(true)}>
      {t('calendar.booking.consultation')}
    </Button>
  );
  return (
    <Card title={t('calendar.meetings')} aside={opener}>
      <Meetings query={{ guestEmail: email }} />
      {isBooking && (
        <BookConsultationDialog
          formName={formName}
          guest={{ name: fullName(enquiry), email, language }}
          onClosed={() => setIsBooking(false)}
        />
      )}
    </Card>
  );
}

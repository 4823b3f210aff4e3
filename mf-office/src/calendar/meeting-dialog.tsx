import type { StaffMeeting } from '@brace/contract';
import { Button, Dialog, Facts, hasDraft, useServerClock, write } from '@brace/shared-ui';
import { Link, useTranslation } from '@brace/shared-ui/runtime';
import { useState } from 'react';
import { CancelDialog } from '../editing/cancel-dialog.tsx';
import { DeleteDialog } from '../editing/delete-dialog.tsx';
import { addressOf } from '../frame/addresses.ts';
import { MoveDialog, moveFormName } from './move-dialog.tsx';
import { useAgencyTime } from './use-agency-time.ts';

const cancelFormName = ({ id }: StaffMeeting) => `mf-office.cancelMeeting.${id}`;

/** What a founder had begun with it before a reload. */
export function begunWith(meeting: StaffMeeting): 'cancel' | 'move' | undefined {
  if (hasDraft(cancelFormName(meeting))) return 'cancel';
  return hasDraft(moveFormName(meeting)) ? 'move' : undefined;
}

export function MeetingDialog({ meeting, onClosed }: { meeting: StaffMeeting; onClosed: () => void }) {
  const { t } = useTranslation();
  const { dateAndTime, time } = useAgencyTime();
  const { now } = useServerClock();
  const [asked, setAsked] = useState<'cancel' | 'move' | 'delete' | undefined>(() => begunWith(meeting));
  const { attendee, userId, meetingUrl } = meeting;
  const when = `${dateAndTime(meeting.startTime)}–${time(meeting.endTime)}`;
  const purpose = t(`calendar.types.${meeting.type}`);

  if (asked === 'move') return <MoveDialog meeting={meeting} onClosed={onClosed} />;
  if (asked === 'delete')
    return <DeleteDialog kind="consultation" id={meeting.id} name={attendee.name} onClosed={onClosed} />;
  if (asked === 'cancel') {
    return (
      <CancelDialog
        name={cancelFormName(meeting)}
        title={t('calendar.cancel')}
        confirmLabel={t('calendar.cancel')}
        onCancel={({ reason }, call) =>
          write('POST /api/staff/meetings/:id/cancel', { params: { id: meeting.id }, body: { reason } }, call)
        }
        onClosed={onClosed}
      >
        <p>{t('calendar.cancelText', { name: attendee.name, when })}</p>
      </CancelDialog>
    );
  }

  const isAhead = meeting.status === 'scheduled' && new Date(meeting.endTime) > now;
  const actions = (
    <>
      {!userId && (
        <Button variant="secondary" onClick={() => setAsked('delete')}>
          {t('deleting.consultation.label')}
        </Button>
      )}
      {isAhead && (
        <Button variant="secondary" onClick={() => setAsked('move')}>
          {t('calendar.moving.label')}
        </Button>
      )}
      {isAhead && (
        <Button variant="danger" onClick={() => setAsked('cancel')}>
          {t('calendar.cancel')}
        </Button>
      )}
    </>
  );
  const place = meetingUrl ? <a href={meetingUrl}>{meetingUrl}</a> : meeting.location;
  return (
    <Dialog title={meeting.title || purpose} action={actions} onClosed={onClosed}>
      <Facts
        facts={[
          { name: t('calendar.when'), value: when },
          { name: t('calendar.purpose'), value: purpose },
          {
            name: t(userId ? 'clients.client' : 'calendar.guest'),
            value: userId ? <Link to={addressOf.client(userId)}>{attendee.name}</Link> : attendee.name,
          },
          { name: t('fields.email'), value: attendee.email },
          { name: t('calendar.where'), value: place || t(`calendar.modes.${meeting.mode}`) },
          { name: t('ui.facts.description'), value: meeting.description, isLong: true },
          { name: t('ui.cancellation.reason'), value: meeting.cancellationReason, isLong: true },
        ]}
      />
    </Dialog>
  );
}

import { chosenTime, type Meeting } from '@brace/contract';
import { Button, Dialog, errorCode, SendOutcome, useFormat } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';
import { SlotPicker, useSlotBooking, viewerZone } from '@brace/shared-ui/scheduling';
import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import { moveMeeting } from './meeting-calls.ts';

export const moveFormName = ({ id }: Meeting) => `mf-dashboard.move.${id}`;

export function MoveDialog({ meeting, onClosed }: { meeting: Meeting; onClosed: () => void }) {
  const { t } = useTranslation();
  const { timeSpan } = useFormat();
  const form = useForm({ resolver: zodResolver(chosenTime), defaultValues: { startTime: '', timezone: viewerZone() } });
  const { submission, picker } = useSlotBooking(form, {
    name: moveFormName(meeting),
    send: ({ values }, call) => moveMeeting(meeting, values, call),
    onSent: onClosed,
  });

  function leave() {
    submission.discard();
    onClosed();
  }

  const button = (
    <Button isBusy={submission.isSending} busyLabel={t('ui.working')} onClick={submission.formProps.onSubmit}>
      {t('meetings.moveMeeting')}
    </Button>
  );
  return (
    <Dialog
      wide
      title={t('meetings.moveTitle', { title: meeting.title })}
      action={button}
      isBusy={submission.isSending}
      onClosed={leave}
    >
      <p>{t('meetings.currentTime', { time: timeSpan(meeting) })}</p>
      <SlotPicker kind="meeting" openAt={meeting.startTime} {...picker} />
      <SendOutcome
        submission={submission}
        headline={t('meetings.bookingFailed')}
        explain={(error) => (errorCode(error) === 'notFound' ? t('meetings.gone') : undefined)}
      />
    </Dialog>
  );
}

import { type Meeting, maxUpcomingMeetings, meetingModes, meetingTypes, newMeeting } from '@brace/contract';
import {
  Button,
  errorCode,
  FieldRow,
  Form,
  FormActions,
  SelectField,
  SendOutcome,
  TextAreaField,
  TextField,
  useFormat,
} from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';
import { SlotPicker, useSlotBooking, viewerZone } from '@brace/shared-ui/scheduling';
import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import { bookMeeting } from './meeting-calls.ts';
import styles from './meetings.module.css';

export function BookingForm({ onBooked }: { onBooked: (meeting: Meeting) => void }) {
  const { t } = useTranslation();
  const { time, date } = useFormat();
  const form = useForm({
    resolver: zodResolver(newMeeting),
    defaultValues: { startTime: '', mode: 'online', timezone: viewerZone() },
  });
  const { submission, picker } = useSlotBooking(form, {
    name: 'mf-dashboard.meeting',
    send: ({ values }, call) => bookMeeting(values, call),
    onSent: onBooked,
  });
  const { errors } = form.formState;
  const [startTime, mode] = form.watch(['startTime', 'mode']);

  const explain = (error: unknown) =>
    errorCode(error) === 'tooManyMeetings' ? t('meetings.tooMany', { limit: maxUpcomingMeetings }) : undefined;

  function field(name: 'type' | 'mode' | 'title' | 'location' | 'description') {
    return { ...form.register(name), label: t(`meetings.fields.${name}`), error: errors[name]?.message };
  }

  return (
    <Form {...submission.formProps}>
      <SlotPicker kind="meeting" {...picker} />
      <hr className={styles.rule} />
      <FieldRow>
        <SelectField {...field('type')} required>
          <option value="">{t('meetings.chooseType')}</option>
          {meetingTypes.map((type) => (
            <option key={type} value={type}>
              {t(`meetings.types.${type}`)}
            </option>
          ))}
        </SelectField>
        <SelectField
          {...field('mode')}
          {...form.register('mode', { onChange: () => form.setValue('location', '') })}
          required
        >
          {meetingModes.map((each) => (
            <option key={each} value={each}>
              {t(`meetings.modes.${each}`)}
            </option>
          ))}
        </SelectField>
      </FieldRow>
      {mode === 'inPerson' && <TextField {...field('location')} required />}
      <TextField {...field('title')} required />
      <TextAreaField {...field('description')} rows={3} />
      <SendOutcome submission={submission} headline={t('meetings.bookingFailed')} explain={explain} />
      <FormActions>
        <Button type="submit" isBusy={submission.isSending} busyLabel={t('ui.working')}>
          {startTime ? t('meetings.bookAt', { time: time(startTime), date: date(startTime) }) : t('meetings.book')}
        </Button>
      </FormActions>
    </Form>
  );
}

import {
  agencyMeeting,
  fullName,
  meetingModes,
  meetingTypes,
  roleHas,
  type StaffClient,
  type TimeSpan,
} from '@brace/contract';
import { FieldRow, SelectField, TextAreaField, TextField, write } from '@brace/shared-ui';
import { FormDialog } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { zodResolver } from '@hookform/resolvers/zod';
import { useController, useForm } from 'react-hook-form';
import { TimeFields } from './time-fields.tsx';
import { ZoneField } from './zone-field.tsx';

export const meetingFormName = (clientId: string) => `mf-office.bookMeeting.${clientId}`;

export function canMeet({ status, company }: StaffClient): boolean {
  return status !== 'closed' && status !== 'disabled' && roleHas(company.role, 'projects');
}

interface BookMeetingDialogProps {
  client: StaffClient;
  onBooked?: (time: TimeSpan) => void;
  onClosed: () => void;
}

export function BookMeetingDialog({ client, onBooked, onClosed }: BookMeetingDialogProps) {
  const { t } = useTranslation();
  const form = useForm({
    resolver: zodResolver(agencyMeeting),
    defaultValues: { clientId: client.id, startTime: '', type: 'project-discussion', mode: 'online' },
  });
  const time = useController({ control: form.control, name: 'startTime' });
  const { errors } = form.formState;

  function field(name: 'type' | 'mode' | 'title' | 'location' | 'description' | 'timezone') {
    return { ...form.register(name), error: errors[name]?.message };
  }

  return (
    <FormDialog
      name={meetingFormName(client.id)}
      title={t('calendar.booking.meeting')}
      saveLabel={t('calendar.booking.book')}
      wide
      form={form}
      save={({ values }, call) => write('POST /api/staff/meetings', { body: values }, call)}
      onSaved={onBooked}
      onClosed={onClosed}
    >
      <p>{t('calendar.booking.meetingText', { name: fullName(client), email: client.email })}</p>
      <TimeFields {...time} />
      <TextField {...field('title')} label={t('fields.title')} required autoComplete="off" />
      <FieldRow>
        <SelectField {...field('type')} label={t('calendar.purpose')}>
          {meetingTypes.map((type) => (
            <option key={type} value={type}>
              {t(`calendar.types.${type}`)}
            </option>
          ))}
        </SelectField>
        <SelectField {...field('mode')} label={t('calendar.where')}>
          {meetingModes.map((mode) => (
            <option key={mode} value={mode}>
              {t(`calendar.modes.${mode}`)}
            </option>
          ))}
        </SelectField>
      </FieldRow>
      {form.watch('mode') === 'inPerson' && (
        <TextField {...field('location')} label={t('calendar.booking.location')} required />
      )}
      <TextAreaField {...field('description')} label={t('fields.description')} rows={2} />
      <ZoneField {...field('timezone')} />
    </FormDialog>
  );
}

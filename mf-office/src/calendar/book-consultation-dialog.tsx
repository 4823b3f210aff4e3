import { type AgencyConsultation, agencyConsultation, type TimeSpan } from '@brace/contract';
import { EmailField, FieldRow, TextField, write } from '@brace/shared-ui';
import { FormDialog } from '@brace/shared-ui/records';
import { useLanguage, useTranslation } from '@brace/shared-ui/runtime';
import { zodResolver } from '@hookform/resolvers/zod';
import { useController, useForm } from 'react-hook-form';
import { LanguageField } from '../clients/language-field.tsx';
import { TimeFields } from './time-fields.tsx';
import { ZoneField } from './zone-field.tsx';

interface BookConsultationDialogProps {
  formName: string;
  /** What the form begins with. */
  guest?: Pick<AgencyConsultation, 'name' | 'email' | 'language'>;
  onBooked?: (time: TimeSpan) => void;
  onClosed: () => void;
}

export function BookConsultationDialog({ formName, guest, onBooked, onClosed }: BookConsultationDialogProps) {
  const { t } = useTranslation();
  const form = useForm({
    resolver: zodResolver(agencyConsultation),
    defaultValues: { startTime: '', language: useLanguage(), ...guest },
  });
  const time = useController({ control: form.control, name: 'startTime' });
  const { errors } = form.formState;

  function field(name: 'name' | 'email' | 'language') {
    return { ...form.register(name), required: true, label: t(`fields.${name}`), error: errors[name]?.message };
  }

  return (
    <FormDialog
      name={formName}
      title={t('calendar.booking.consultation')}
      saveLabel={t('calendar.booking.book')}
      wide
      form={form}
      save={({ values }, call) => write('POST /api/staff/consultations', { body: values }, call)}
      onSaved={onBooked}
      onClosed={onClosed}
    >
      <p>{t('calendar.booking.consultationText')}</p>
      <TimeFields {...time} />
      <FieldRow>
        <TextField {...field('name')} autoComplete="off" />
        <EmailField {...field('email')} autoComplete="off" />
      </FieldRow>
      <LanguageField {...field('language')} />
      <ZoneField {...form.register('timezone')} error={errors.timezone?.message} />
    </FormDialog>
  );
}

import { newConsultation, type TimeSpan } from '@brace/contract';
import {
  BotCheckNotice,
  Button,
  EmailField,
  errorCode,
  FieldRow,
  Form,
  FormActions,
  SendOutcome,
  TextAreaField,
  TextField,
  useBotCheck,
} from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';
import { SlotPicker, useSlotBooking, viewerZone } from '@brace/shared-ui/scheduling';
import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import { bookConsultation, bookingFormName } from './consultation-calls.ts';

export function ConsultationBooking({ onBooked }: { onBooked: (booked: TimeSpan) => void }) {
  const { t } = useTranslation();
  const botCheck = useBotCheck('consultation');
  const form = useForm({
    resolver: zodResolver(newConsultation),
    defaultValues: { startTime: '', timezone: viewerZone() },
  });
  const { submission, picker } = useSlotBooking(form, {
    name: bookingFormName,
    leavesPage: true,
    send: ({ values }, call) => botCheck.spend((token) => bookConsultation(values, token, call)),
    onSent: onBooked,
  });
  const { errors } = form.formState;

  const explain = (error: unknown) =>
    errorCode(error) === 'consultationBooked' ? t('consultation.alreadyBooked') : undefined;

  function field(name: 'name' | 'email' | 'message') {
    return { ...form.register(name), label: t(`consultation.fields.${name}`), error: errors[name]?.message };
  }

  return (
    <Form {...submission.formProps}>
      <SlotPicker kind="consultation" {...picker} />
      <FieldRow>
        <TextField {...field('name')} required autoComplete="name" />
        <EmailField {...field('email')} />
      </FieldRow>
      <TextAreaField {...field('message')} rows={3} />
      <SendOutcome submission={submission} headline={t('consultation.failed')} explain={explain} />
      <FormActions>
        <Button type="submit" disabled={!botCheck.isReady} isBusy={submission.isSending} busyLabel={t('ui.working')}>
          {t('consultation.book')}
        </Button>
      </FormActions>
      <BotCheckNotice check={botCheck} />
    </Form>
  );
}

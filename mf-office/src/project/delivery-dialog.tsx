import {
  acceptanceBusinessDays,
  type Delivery,
  newDelivery,
  projectFileRules,
  type StaffOrderDetail,
} from '@brace/contract';
import { Alert, Checkbox, multipart, TextAreaField, TextField, useSubmit, write } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';
import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import { FilesDialog } from '../editing/files-dialog.tsx';

export const deliveryFormName = (orderNumber: string) => `mf-office.orders/${orderNumber}/deliveries`;

interface DeliveryDialogProps {
  order: StaffOrderDetail;
  latest?: Delivery;
  onClosed: () => void;
}

export function DeliveryDialog({ order: { orderNumber, category }, latest, onClosed }: DeliveryDialogProps) {
  const { t } = useTranslation();
  const form = useForm({
    resolver: zodResolver(newDelivery),
    defaultValues: { title: '', text: '', link: '', isFinal: false },
  });
  const { errors } = form.formState;
  const dropsFinal = latest?.isFinal && !form.watch('isFinal');

  const submission = useSubmit(form, {
    name: deliveryFormName(orderNumber),
    fileRules: projectFileRules,
    send({ values, files }, call) {
      const body = multipart(values, files);
      return write('POST /api/staff/orders/:orderNumber/deliveries', { params: { orderNumber }, body }, call);
    },
    onSent: onClosed,
  });

  function field(name: 'title' | 'text' | 'link') {
    return { ...form.register(name), readOnly: submission.isSending, error: errors[name]?.message };
  }

  return (
    <FilesDialog
      title={t('deliveries.make')}
      sendLabel={t('deliveries.send')}
      rulesText={t('ui.project.fileRules')}
      submission={submission}
      onClosed={onClosed}
    >
      <p>{t('deliveries.text', { days: acceptanceBusinessDays })}</p>
      {latest?.status === 'open' && !submission.earlier && (
        <Alert tone="info">{t('deliveries.replaces', { title: latest.title })}</Alert>
      )}
      <TextField {...field('title')} required label={t('fields.title')} hint={t('updates.titleHint')} />
      <TextAreaField {...field('text')} rows={3} label={t('fields.description')} />
      <TextField
        {...field('link')}
        inputMode="url"
        autoCapitalize="none"
        spellCheck={false}
        label={t('deliveries.link')}
      />
      {category !== 'support' && (
        <Checkbox
          {...form.register('isFinal')}
          label={t('deliveries.isFinal')}
          hint={t(dropsFinal ? 'deliveries.wasFinal' : 'deliveries.finalHint')}
          error={errors.isFinal?.message}
        />
      )}
    </FilesDialog>
  );
}

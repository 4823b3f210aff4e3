import { newSupportRequest } from '@brace/contract';
import { multipart, SelectField, TextAreaField, TextField, useSubmit, write } from '@brace/shared-ui';
import { useOrderWords } from '@brace/shared-ui/orders';
import { usePolledData } from '@brace/shared-ui/records';
import { Slot, useNavigate, useTranslation } from '@brace/shared-ui/runtime';
import { UrgencyFields, useEmergencyChoice, withEmergency } from '@brace/shared-ui/support';
import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import { FilesDialog } from '../editing/files-dialog.tsx';
import { addressOf } from '../frame/addresses.ts';

export interface RequestOwner {
  clientId: string;
  /** On an order's page, the request is about that order. */
  orderNumber?: string;
}

export const requestFormName = ({ clientId, orderNumber }: RequestOwner) =>
  `mf-office.newRequest.${orderNumber ?? clientId}`;

export function OpenRequestDialog({ onClosed, ...owner }: RequestOwner & { onClosed: () => void }) {
  const { clientId, orderNumber = '' } = owner;
  const { t } = useTranslation();
  const words = useOrderWords();
  const navigate = useNavigate();
  const choosesOrder = orderNumber === '';
  const orders = usePolledData('/api/staff/orders', { query: { clientId, limit: 1000 } }, { enabled: choosesOrder });
  const form = useForm({
    resolver: zodResolver(newSupportRequest),
    defaultValues: { subject: '', category: 'technical', priority: 'medium', orderNumber, message: '' },
  });
  const { errors } = form.formState;

  const submission = useSubmit(form, {
    name: requestFormName(owner),
    leavesPage: true,
    send({ values, files }, call) {
      const request = { params: { id: clientId }, body: multipart(withEmergency(values), files) };
      return write('POST /api/staff/clients/:id/support-requests', request, call);
    },
    onSent: ({ id }) => navigate(addressOf.support(id)),
  });
  const emergency = useEmergencyChoice(form, submission.failure);

  function field(name: 'subject' | 'category' | 'priority' | 'orderNumber' | 'message') {
    return { ...form.register(name), label: t(`support.fields.${name}`), error: errors[name]?.message };
  }

  return (
    <FilesDialog
      title={t('support.open.label')}
      sendLabel={t('support.open.send')}
      submission={submission}
      addressOf={({ id }) => addressOf.support(id)}
      onClosed={onClosed}
    >
      <p>{t('support.open.text')}</p>
      <TextField {...field('subject')} required readOnly={submission.isSending} />
      <UrgencyFields category={field('category')} priority={field('priority')} />
      {choosesOrder && (
        // The key shows a draft's order once the orders have arrived.
        <SelectField key={orders.data?.length} {...field('orderNumber')}>
          <option value="">{t('support.noOrder')}</option>
          {orders.data?.map((order) => (
            <option key={order.id} value={order.orderNumber}>
              {`${order.orderNumber} · ${words.title(order)}`}
            </option>
          ))}
        </SelectField>
      )}
      <Slot name="office.request.form" {...emergency} />
      <TextAreaField {...field('message')} required readOnly={submission.isSending} rows={5} />
    </FilesDialog>
  );
}

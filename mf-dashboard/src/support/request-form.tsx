import { newSupportRequest } from '@brace/contract';
import { FormWithFiles, SelectField, TextAreaField, TextField, useSubmit } from '@brace/shared-ui';
import { useOrders, useOrderWords } from '@brace/shared-ui/orders';
import { Slot, useNavigate, useTranslation } from '@brace/shared-ui/runtime';
import { UrgencyFields, useEmergencyChoice } from '@brace/shared-ui/support';
import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import { openRequest, threadAddress } from './support-calls.ts';

/** With `orderNumber`, it opens with that order chosen, and has a draft of its own. */
export function RequestForm({ orderNumber }: { orderNumber?: string }) {
  const { t } = useTranslation();
  const words = useOrderWords();
  const orders = useOrders().data ?? [];
  const navigate = useNavigate();
  const form = useForm({
    resolver: zodResolver(newSupportRequest),
    defaultValues: { priority: 'medium', orderNumber },
  });
  const submission = useSubmit(form, {
    name: `mf-dashboard.support.new${orderNumber ? `.${orderNumber}` : ''}`,
    leavesPage: true,
    send: openRequest,
    onSent: ({ id }) => navigate(threadAddress(id), { state: { justSent: true } }),
  });
  const emergency = useEmergencyChoice(form, submission.failure);
  const { errors } = form.formState;

  function field(name: 'subject' | 'category' | 'priority' | 'orderNumber' | 'message') {
    return { ...form.register(name), label: t(`support.fields.${name}`), error: errors[name]?.message };
  }

  return (
    <FormWithFiles submission={submission} sendLabel={t('support.send')} addressOf={({ id }) => threadAddress(id)}>
      <TextField {...field('subject')} required readOnly={submission.isSending} />
      <UrgencyFields
        category={field('category')}
        priority={field('priority')}
        categoryPrompt={t('support.chooseCategory')}
      />
      {/* The key shows a draft's order once the orders have arrived. */}
      <SelectField key={orders.length} {...field('orderNumber')}>
        <option value="">{t('support.noOrder')}</option>
        {orders.map((order) => (
          <option key={order.id} value={order.orderNumber}>
            {`${order.orderNumber} · ${words.title(order)}`}
          </option>
        ))}
      </SelectField>
      <Slot name="request.form" orderNumber={form.watch('orderNumber') ?? ''} {...emergency} />
      <TextAreaField {...field('message')} required readOnly={submission.isSending} rows={6} />
    </FormWithFiles>
  );
}

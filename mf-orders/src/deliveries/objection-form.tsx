import { type Delivery, newObjection } from '@brace/contract';
import { Button, Form, FormActions, SendOutcome, TextAreaField, useSubmit, write } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';
import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import { refusalKey } from './refusals.ts';

export const objectionFormName = ({ id }: Delivery) => `mf-orders.objection.${id}`;

export function ObjectionForm({ delivery, onDone }: { delivery: Delivery; onDone: () => void }) {
  const { t } = useTranslation();
  const form = useForm({ resolver: zodResolver(newObjection), defaultValues: { message: '' } });
  const submission = useSubmit(form, {
    name: objectionFormName(delivery),
    send: ({ values }, call) =>
      write('POST /api/deliveries/:id/object', { params: { id: delivery.id }, body: values }, call),
    onSent: onDone,
  });

  function explain(error: unknown) {
    const key = refusalKey(error);
    return key && `${t(key)} ${t('delivery.sendAsMessage')}`;
  }

  function giveUp() {
    submission.discard();
    onDone();
  }

  return (
    <Form {...submission.formProps}>
      <TextAreaField
        {...form.register('message')}
        required
        autoFocus
        readOnly={submission.isSending}
        rows={4}
        label={t('delivery.reason')}
        hint={t(delivery.status === 'open' ? 'delivery.reasonHint' : 'delivery.noLongerOpen')}
        error={form.formState.errors.message?.message}
      />
      <SendOutcome submission={submission} explain={explain} />
      <FormActions>
        <Button type="submit" isBusy={submission.isSending} busyLabel={t('ui.working')}>
          {t('delivery.object')}
        </Button>
        <Button variant="secondary" disabled={submission.isSending} onClick={giveUp}>
          {t('delivery.cancel')}
        </Button>
      </FormActions>
    </Form>
  );
}

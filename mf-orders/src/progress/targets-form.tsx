import { authorityStatements, newAuthorisation, type OrderDetail } from '@brace/contract';
import {
  Button,
  Checkbox,
  errorCode,
  Form,
  FormActions,
  SendOutcome,
  TextAreaField,
  useSubmit,
  write,
} from '@brace/shared-ui';
import { useLanguage, useTranslation } from '@brace/shared-ui/runtime';
import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';

export const targetsFormName = ({ id }: OrderDetail) => `mf-orders.targets.${id}`;

export function TargetsForm({ order, onDone }: { order: OrderDetail; onDone: () => void }) {
  const { t } = useTranslation();
  const language = useLanguage();
  const form = useForm({
    resolver: zodResolver(newAuthorisation),
    defaultValues: { targets: order.authorisation?.targets ?? '' },
  });
  const { errors } = form.formState;
  const submission = useSubmit(form, {
    name: targetsFormName(order),
    send: ({ values }, call) =>
      write('POST /api/orders/:id/authorisation', { params: { id: order.id }, body: { ...values, language } }, call),
    onSent: onDone,
  });

  function keepTargets() {
    submission.discard();
    onDone();
  }

  return (
    <Form {...submission.formProps}>
      <p>{t('targets.why')}</p>
      <TextAreaField
        {...form.register('targets')}
        required
        rows={4}
        spellCheck={false}
        autoFocus={order.authorisation !== null}
        label={t('ui.authorisation.targets')}
        hint={t('targets.hint')}
        error={errors.targets?.message}
      />
      <Checkbox
        {...form.register('confirmed')}
        label={authorityStatements[language]}
        error={errors.confirmed?.message}
      />
      <SendOutcome
        submission={submission}
        explain={(error) => (errorCode(error) === 'orderStarted' ? t('targets.started') : undefined)}
      />
      <FormActions>
        <Button type="submit" isBusy={submission.isSending} busyLabel={t('ui.working')}>
          {t('targets.confirm')}
        </Button>
        {order.authorisation && (
          <Button variant="secondary" onClick={keepTargets}>
            {t('targets.keep')}
          </Button>
        )}
      </FormActions>
    </Form>
  );
}

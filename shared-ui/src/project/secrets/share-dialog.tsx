import { maxSecrets, newSecret, secretRetentionDays } from '@brace/contract';
import { useTranslation } from '@brace/shared-ui/runtime';
import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import { errorCode } from '../../data/error-catalogue.ts';
import { apiOf } from '../../data/side.ts';
import { TextAreaField, TextField } from '../../forms/fields.tsx';
import { Form } from '../../forms/form.tsx';
import { SendOutcome } from '../../sending/send-outcome.tsx';
import { SubmitDialog } from '../../sending/submit-dialog.tsx';
import { useSubmit } from '../../sending/use-submit.ts';
import { write } from '../../sending/write.ts';
import type { ProjectProps } from '../project-queries.ts';
import { unobserved } from './unobserved.ts';

export function ShareDialog({ order: { orderNumber }, side, onClosed }: ProjectProps & { onClosed: () => void }) {
  const { t } = useTranslation();

  const form = useForm({ resolver: zodResolver(newSecret), defaultValues: { label: '', value: '' } });
  const { errors } = form.formState;
  // It has no name, so that no draft of it is ever stored.
  const submission = useSubmit(form, {
    send: ({ values }, call) =>
      write(`POST ${apiOf[side]}/orders/:orderNumber/secrets`, { params: { orderNumber }, body: values }, call),
    onSent: onClosed,
  });

  function explain(error: unknown) {
    return errorCode(error) === 'tooManySecrets' ? t('ui.project.secrets.tooMany', { limit: maxSecrets }) : undefined;
  }

  return (
    <SubmitDialog
      title={t('ui.project.secrets.share')}
      submission={submission}
      submitLabel={t('ui.project.secrets.submit')}
      closeLabel={t('ui.project.secrets.cancel')}
      onClosed={onClosed}
    >
      {(formId) => (
        <>
          <p>{t('ui.project.secrets.promise', { days: secretRetentionDays })}</p>
          <Form id={formId} {...submission.formProps}>
            <TextField
              {...form.register('label')}
              required
              autoComplete="off"
              label={t('ui.project.secrets.label')}
              hint={t('ui.project.secrets.labelHint')}
              error={errors.label?.message}
            />
            {/* Not a password field, which has one line, and which the browser would save as the portal's login. */}
            <TextAreaField
              {...form.register('value')}
              {...unobserved}
              required
              rows={3}
              label={t('ui.project.secrets.value')}
              hint={t('ui.project.secrets.valueHint')}
              error={errors.value?.message}
            />
            <SendOutcome submission={submission} explain={explain} />
          </Form>
        </>
      )}
    </SubmitDialog>
  );
}

import { supportReply } from '@brace/contract';
import { Button, type Call, Form, FormActions, SendOutcome, TextAreaField, useSubmit } from '@brace/shared-ui';
import { useSeenVersion } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import { useRefusalWords } from './use-refusal-words.ts';

interface TextFormProps {
  /** For the form's draft. */
  name: string;
  post: (text: { message: string; version?: number }, call: Call) => Promise<unknown>;
  /** What the text answers, if it must not cross somebody else's change. */
  record?: { id: string; version: number };
  label: string;
  hint: string;
  sendLabel: string;
  variant?: 'primary' | 'secondary';
}

/** One text that is added to a record: a reply to an enquiry, or a note. */
export function TextForm({ name, post, record, label, hint, sendLabel, variant }: TextFormProps) {
  const { t } = useTranslation();
  const explain = useRefusalWords();
  const form = useForm({ resolver: zodResolver(supportReply), defaultValues: { message: '' } });
  const seen = useSeenVersion(name, record, form.watch('message'));

  const submission = useSubmit(form, {
    name,
    send: ({ values }, call) => post({ ...values, version: seen.version }, call),
    onFailed: seen.catchUp,
    onSent() {
      form.setValue('message', '');
      form.setFocus('message');
    },
  });

  return (
    <Form {...submission.formProps}>
      <TextAreaField
        {...form.register('message')}
        required
        readOnly={submission.isSending}
        rows={5}
        label={label}
        hint={hint}
        error={form.formState.errors.message?.message}
      />
      <SendOutcome submission={submission} explain={explain} />
      <FormActions>
        <Button type="submit" variant={variant} isBusy={submission.isSending} busyLabel={t('ui.working')}>
          {sendLabel}
        </Button>
      </FormActions>
    </Form>
  );
}

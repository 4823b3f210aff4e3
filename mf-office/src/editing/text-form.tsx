import { Button, Form, FormActions, SendOutcome, TextAreaField } from '@brace/shared-ui';
import { useRefusalWords } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { type TextFormOptions, useTextForm } from './use-text-form.ts';

interface TextFormProps extends TextFormOptions {
  label: string;
  hint: string;
  sendLabel: string;
  variant?: 'primary' | 'secondary';
}

/** For a text without files: a reply to an enquiry, or a note. */
export function TextForm({ label, hint, sendLabel, variant, ...options }: TextFormProps) {
  const { t } = useTranslation();
  const explain = useRefusalWords();
  const { submission, field } = useTextForm(options);

  return (
    <Form {...submission.formProps}>
      <TextAreaField {...field} label={label} hint={hint} />
      <SendOutcome submission={submission} explain={explain} />
      <FormActions>
        <Button type="submit" variant={variant} isBusy={submission.isSending} busyLabel={t('ui.working')}>
          {sendLabel}
        </Button>
      </FormActions>
    </Form>
  );
}

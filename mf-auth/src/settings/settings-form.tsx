import { Alert, Button, type Call, Form, FormActions, SendOutcome, type Submitted, useSubmit } from '@brace/shared-ui';
import { useAuth, useTranslation } from '@brace/shared-ui/runtime';
import { type ReactNode, useState } from 'react';
import type { FieldValues, UseFormReturn } from 'react-hook-form';
import { PerhapsDone } from '../password/perhaps-done.tsx';

interface SettingsFormProps<Values extends FieldValues, Sent> {
  /** For the form's draft. */
  name?: string;
  form: UseFormReturn<Values, unknown, Sent>;
  save: (submitted: Submitted<Sent>, call: Call) => Promise<unknown>;
  /** Words of its own for a failure. */
  explain?: (error: unknown) => string;
  submitLabel: string;
  savedMessage: string;
  children: ReactNode;
}

export function SettingsForm<Values extends FieldValues, Sent extends object>(props: SettingsFormProps<Values, Sent>) {
  const { name, form, save, explain, submitLabel, savedMessage, children } = props;
  const { t } = useTranslation();
  const refreshUser = useAuth((auth) => auth.refreshUser);
  const [isSaved, setIsSaved] = useState(false);

  const submission = useSubmit(form, {
    name,
    async send(submitted, call) {
      setIsSaved(false);
      await save(submitted, call);
      await refreshUser();
    },
    onSent() {
      // Nothing counts as edited any more, so the profile follows the account again.
      form.reset(undefined, { keepDirtyValues: false });
      setIsSaved(true);
    },
  });

  function forgetOutcome() {
    setIsSaved(false);
    submission.forgetFailure();
  }

  return (
    <Form {...submission.formProps} onChange={forgetOutcome}>
      {children}
      {isSaved && <Alert tone="success">{savedMessage}</Alert>}
      <SendOutcome submission={submission} explain={explain} />
      <PerhapsDone submission={submission} />
      <FormActions>
        <Button type="submit" isBusy={submission.isSending} busyLabel={t('ui.working')}>
          {submitLabel}
        </Button>
      </FormActions>
    </Form>
  );
}

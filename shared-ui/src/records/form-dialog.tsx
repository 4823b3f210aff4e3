import { useTranslation } from '@brace/shared-ui/runtime';
import { type ReactNode, useState } from 'react';
import type { FieldValues, UseFormReturn } from 'react-hook-form';
import { errorCode } from '../data/error-catalogue.ts';
import { Form } from '../forms/form.tsx';
import type { Call } from '../sending/call.ts';
import { SendOutcome } from '../sending/send-outcome.tsx';
import { SubmitDialog } from '../sending/submit-dialog.tsx';
import { useSubmit } from '../sending/use-submit.ts';
import { useRefusalWords } from './refusal.tsx';
import { draftVersion, isBehind, useDraftVersion } from './use-seen-version.ts';

interface FormDialogProps<Values extends FieldValues, Sent, Answer> {
  /** For the form's draft. Whatever opens the dialog opens it again while there is one. */
  name: string;
  title: string;
  saveLabel: string;
  isDangerous?: boolean;
  wide?: boolean;
  form: UseFormReturn<Values, unknown, Sent>;
  /** The record as it is now: its version, and in words what the form would overwrite. */
  current?: { version: number; summary?: string };
  save: (edit: { values: Sent; changed: Partial<Sent>; version?: number }, call: Call) => Promise<Answer>;
  onSaved?: (answer: Answer, values: Sent) => unknown;
  onClosed: () => void;
  children: ReactNode;
}

/** Saves over the version that it was opened on. After a conflict it keeps the input, and a second save prevails. */
export function FormDialog<Values extends FieldValues, Sent extends object, Answer>(
  props: FormDialogProps<Values, Sent, Answer>,
) {
  const { name, saveLabel, form, current, save, onSaved, children, ...dialog } = props;
  const { t } = useTranslation();
  const refusalWords = useRefusalWords();
  const [openedOn] = useState(() => draftVersion(name) ?? current?.version);
  useDraftVersion(name, openedOn);
  const [isTold, setIsTold] = useState(false);

  const submission = useSubmit(form, {
    name,
    send: ({ values, changed }, call) => save({ values, changed, version: isTold ? current?.version : openedOn }, call),
    onFailed: (error) => isBehind(error) && setIsTold(true),
    async onSent(answer, { values }) {
      await onSaved?.(answer, values);
      dialog.onClosed();
    },
  });

  function explain(error: unknown) {
    const isConflict = errorCode(error) === 'editConflict';
    return [refusalWords(error), isConflict && current?.summary].filter(Boolean).join(' ');
  }

  return (
    <SubmitDialog {...dialog} submission={submission} submitLabel={saveLabel} closeLabel={t('ui.records.back')}>
      {(formId) => (
        <Form id={formId} {...submission.formProps}>
          {children}
          <SendOutcome submission={submission} explain={explain} />
        </Form>
      )}
    </SubmitDialog>
  );
}

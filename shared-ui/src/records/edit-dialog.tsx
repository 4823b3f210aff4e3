import { useTranslation } from '@brace/shared-ui/runtime';
import { type ReactNode, useId, useState } from 'react';
import type { FieldValues, UseFormReturn } from 'react-hook-form';
import { Button } from '../components/button.tsx';
import { Dialog } from '../components/dialog.tsx';
import { errorCode, isUnanswered } from '../data/error-catalogue.ts';
import { Form } from '../forms/form.tsx';
import type { Call } from '../sending/call.ts';
import { SendOutcome } from '../sending/send-outcome.tsx';
import { useSubmit } from '../sending/use-submit.ts';
import { draftVersion, isBehind, useDraftVersion } from './use-seen-version.ts';

export interface EditDialogProps<Values extends FieldValues, Sent, Answer> {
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
export function EditDialog<Values extends FieldValues, Sent extends object, Answer>(
  props: EditDialogProps<Values, Sent, Answer> & { refusalWords: (error: unknown) => string },
) {
  const { name, title, saveLabel, isDangerous, wide, form, current, save, onSaved, onClosed, refusalWords, children } =
    props;
  const { t } = useTranslation();
  const formId = useId();
  const [openedOn] = useState(() => draftVersion(name) ?? current?.version);
  useDraftVersion(name, openedOn);
  const [isTold, setIsTold] = useState(false);

  const submission = useSubmit(form, {
    name,
    send: ({ values, changed }, call) => save({ values, changed, version: isTold ? current?.version : openedOn }, call),
    onFailed: (error) => isBehind(error) && setIsTold(true),
    async onSent(answer, { values }) {
      await onSaved?.(answer, values);
      onClosed();
    },
  });

  function explain(error: unknown) {
    const isConflict = errorCode(error) === 'editConflict';
    return [refusalWords(error), isConflict && current?.summary].filter(Boolean).join(' ');
  }

  function leave() {
    // After a lost answer the draft stays, so that the dialog can say what became of it when it is next opened.
    if (!isUnanswered(submission.failure)) submission.discard();
    onClosed();
  }

  const button = (
    <Button
      type="submit"
      form={formId}
      variant={isDangerous ? 'danger' : 'primary'}
      isBusy={submission.isSending}
      busyLabel={t('ui.working')}
    >
      {saveLabel}
    </Button>
  );
  return (
    <Dialog
      title={title}
      closeLabel={t('ui.records.back')}
      action={button}
      isBusy={submission.isSending}
      wide={wide}
      holdsInput
      onClosed={leave}
    >
      <Form id={formId} {...submission.formProps}>
        {children}
        <SendOutcome submission={submission} explain={explain} />
      </Form>
    </Dialog>
  );
}

import { type Call, Form, SendOutcome, SubmitDialog, useSubmit } from '@brace/shared-ui';
import type { ReactNode } from 'react';
import type { FieldValues, UseFormReturn } from 'react-hook-form';
import { PerhapsDone } from '../password/perhaps-done.tsx';

interface FormDialogProps<Values extends FieldValues, Sent> {
  title: string;
  submitLabel: string;
  closeLabel: string;
  isDangerous?: boolean;
  form: UseFormReturn<Values, unknown, Sent>;
  send: (values: Sent, call: Call) => Promise<unknown>;
  /** Words of its own for a failure, if it has any. */
  explain?: (error: unknown) => string | undefined;
  onClosed: () => void;
  children: ReactNode;
}

/** For a step that spends a password or a code, so it has no draft. */
export function FormDialog<Values extends FieldValues, Sent extends object>(props: FormDialogProps<Values, Sent>) {
  const { form, send, explain, children, ...dialog } = props;
  const submission = useSubmit(form, { send: ({ values }, call) => send(values, call) });

  return (
    <SubmitDialog {...dialog} submission={submission}>
      {(formId) => (
        <>
          <Form id={formId} {...submission.formProps}>
            {children}
          </Form>
          <SendOutcome submission={submission} explain={explain} />
          <PerhapsDone submission={submission} />
        </>
      )}
    </SubmitDialog>
  );
}

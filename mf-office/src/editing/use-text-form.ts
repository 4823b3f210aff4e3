import { type SupportReply, supportReply } from '@brace/contract';
import { type Call, useSubmit } from '@brace/shared-ui';
import { useSeenVersion } from '@brace/shared-ui/records';
import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';

export interface TextFormOptions {
  /** For the form's draft. */
  name: string;
  post: (text: SupportReply & { version?: number }, call: Call, files: File[]) => Promise<unknown>;
  /** What the text answers, if it must not cross somebody else's change. */
  record?: { id: string; version: number };
}

/** The form for one text that is added to a record. Spread `field` into its `TextAreaField`. */
export function useTextForm({ name, post, record }: TextFormOptions) {
  const form = useForm({ resolver: zodResolver(supportReply), defaultValues: { message: '' } });
  const seen = useSeenVersion(name, record, form.watch('message'));
  const submission = useSubmit(form, {
    name,
    send: ({ values, files }, call) => post({ ...values, version: seen.version }, call, files),
    onFailed: seen.catchUp,
    onSent() {
      form.setValue('message', '');
      form.setFocus('message');
    },
  });

  const error = form.formState.errors.message?.message;
  return {
    submission,
    field: { ...form.register('message'), required: true, rows: 5, readOnly: submission.isSending, error },
  };
}

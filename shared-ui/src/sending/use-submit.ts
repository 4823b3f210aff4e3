import { attachmentRules, type FileRules } from '@brace/contract';
import { useAuth } from '@brace/shared-ui/runtime';
import type { BaseSyntheticEvent } from 'react';
import type { FieldValues, UseFormReturn } from 'react-hook-form';
import { useAttachments } from '../attachments/use-attachments.ts';
import { ignoreRestOfDoubleClick } from '../components/double-click.ts';
import { isUnanswered } from '../data/error-catalogue.ts';
import { fieldProblems, markRefusedFields } from '../forms/field-problems.ts';
import { useDraftName } from './drafts.ts';
import type { SendOptions } from './sender.ts';
import { changedFields, useDraft } from './use-draft.ts';
import { useEarlierAnswer } from './use-earlier-answer.ts';
import { useSender } from './use-send.ts';
import { useSilentFilling } from './use-silent-filling.ts';

export interface Submitted<Sent> {
  values: Sent;
  /** What an edit sends, so that it leaves alone what somebody else has changed meanwhile. */
  changed: Partial<Sent>;
  files: File[];
}

export interface SubmitOptions<Sent, Answer> extends SendOptions<Submitted<Sent>, Answer> {
  /** With a name, the form has a draft, and a send outlasts a look at another page. Passwords are never kept. */
  name?: string;
  /** Which files it takes, if not those of a support request. */
  fileRules?: FileRules;
}

export type Submission<Answer = unknown> = ReturnType<typeof useSubmit<FieldValues, object, Answer>>;

/** The one way to send a form. Spread `formProps` into its `Form`. */
export function useSubmit<Values extends FieldValues, Sent extends object, Answer>(
  form: UseFormReturn<Values, unknown, Sent>,
  { name, fileRules = attachmentRules, send, onSent, onFailed, leavesPage }: SubmitOptions<Sent, Answer>,
) {
  const ownName = useDraftName(name ?? '');
  const draft = name && ownName;
  useDraft(form, draft);
  const attachments = useAttachments(draft, fileRules, forgetFailure);
  const { ref, takeFilled } = useSilentFilling(form);

  const options: SendOptions<Submitted<Sent>, Answer> = {
    send,
    leavesPage,
    onSent(answer, submitted) {
      attachments.clear();
      return onSent?.(answer, submitted);
    },
    onFailed(error, submitted) {
      markRefusedFields(form, error);
      // An ended login is refused before the upload is over, which can look like a lost connection.
      if (submitted.files.length > 0 && isUnanswered(error)) void useAuth.getState().refreshUser();
      onFailed?.(error, submitted);
    },
  };
  const { sender, state } = useSender(options, draft);
  const earlier = useEarlierAnswer(sender);

  const checkAndSend = form.handleSubmit(async (values) => {
    forgetFailure();
    if (!(await attachments.areReadable())) return;
    await sender.send({ values, changed: changedFields(form, values), files: attachments.files }, options);
  });

  function forgetFailure() {
    sender.forgetFailure();
  }

  function onSubmit(event?: BaseSyntheticEvent) {
    ignoreRestOfDoubleClick();
    takeFilled();
    return checkAndSend(event);
  }

  /** Empties the form, and gives up on a send whose outcome is not known. */
  function discard() {
    form.reset();
    attachments.clear();
    sender.discard();
    forgetFailure();
  }

  return {
    ...state,
    /** The failure stands at the fields or files that it is about. */
    isFailureMarked: fieldProblems(state.failure, [...Object.keys(form.getValues()), 'attachments']).length > 0,
    earlier: state.isSending ? undefined : earlier,
    attachments,
    formProps: { ref, onSubmit },
    discard,
    forgetFailure,
  };
}

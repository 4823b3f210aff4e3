import { useTranslation } from '@brace/shared-ui/runtime';
import { type ReactNode, useId } from 'react';
import { Button } from '../components/button.tsx';
import { Dialog } from '../components/dialog.tsx';
import { isUnanswered } from '../data/error-catalogue.ts';
import type { Submission } from './use-submit.ts';

interface SubmitDialogProps {
  title: string;
  submission: Pick<Submission, 'isSending' | 'failure' | 'discard'>;
  submitLabel: string;
  busyLabel?: string;
  closeLabel: string;
  isDangerous?: boolean;
  wide?: boolean;
  onClosed: () => void;
  /** The form, which takes this id, since its button stands outside it. */
  children: (formId: string) => ReactNode;
}

/** A dialog whose button sends the form in it. Closing it gives up what was typed. */
export function SubmitDialog(props: SubmitDialogProps) {
  const { submission, submitLabel, busyLabel, isDangerous, onClosed, children, ...dialog } = props;
  const { t } = useTranslation();
  const formId = useId();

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
      busyLabel={busyLabel ?? t('ui.working')}
    >
      {submitLabel}
    </Button>
  );

  return (
    <Dialog {...dialog} action={button} isBusy={submission.isSending} holdsInput onClosed={leave}>
      {children(formId)}
    </Dialog>
  );
}

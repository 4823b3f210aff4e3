import { Button, Dialog, FormWithFiles, isUnanswered } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';
import { type ComponentProps, useId } from 'react';
import { useRefusalWords } from './use-refusal-words.ts';

type FilesDialogProps<Answer> = ComponentProps<typeof FormWithFiles<Answer>> & {
  title: string;
  sendLabel: string;
  onClosed: () => void;
};

/** A form with files, in a dialog. Whatever opens it opens it again while it has a draft. */
export function FilesDialog<Answer>({ title, sendLabel, onClosed, ...form }: FilesDialogProps<Answer>) {
  const { t } = useTranslation();
  const { submission } = form;
  const formId = useId();

  function leave() {
    // After a lost answer the draft stays, so that the dialog can say what became of it when it is next opened.
    if (!isUnanswered(submission.failure)) submission.discard();
    onClosed();
  }

  const button = (
    <Button type="submit" form={formId} isBusy={submission.isSending} busyLabel={t('ui.upload.sending')}>
      {sendLabel}
    </Button>
  );
  return (
    <Dialog
      action={button}
      title={title}
      closeLabel={t('ui.records.back')}
      isBusy={submission.isSending}
      wide
      holdsInput
      onClosed={leave}
    >
      <FormWithFiles id={formId} explain={useRefusalWords()} {...form} />
    </Dialog>
  );
}

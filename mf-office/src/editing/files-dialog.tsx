import { Dialog, FormWithFiles, isUnanswered } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';
import type { ComponentProps } from 'react';
import { useRefusalWords } from './use-refusal-words.ts';

type FilesDialogProps<Answer> = ComponentProps<typeof FormWithFiles<Answer>> & { title: string; onClosed: () => void };

/** A form with files, in a dialog. Whatever opens it opens it again while it has a draft. */
export function FilesDialog<Answer>({ title, onClosed, ...form }: FilesDialogProps<Answer>) {
  const { t } = useTranslation();
  const { submission } = form;

  function leave() {
    // After a lost answer the draft stays, so that the dialog can say what became of it when it is next opened.
    if (!isUnanswered(submission.failure)) submission.discard();
    onClosed();
  }

  return (
    <Dialog title={title} closeLabel={t('editing.back')} isBusy={submission.isSending} wide holdsInput onClosed={leave}>
      <FormWithFiles explain={useRefusalWords()} {...form} />
    </Dialog>
  );
}

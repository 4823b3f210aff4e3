import { FormWithFiles, SubmitDialog } from '@brace/shared-ui';
import { useRefusalWords } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import type { ComponentProps } from 'react';

type FilesDialogProps<Answer> = ComponentProps<typeof FormWithFiles<Answer>> & {
  title: string;
  sendLabel: string;
  onClosed: () => void;
};

/** A form with files, in a dialog. Whatever opens it opens it again while it has a draft. */
export function FilesDialog<Answer>({ title, sendLabel, onClosed, ...form }: FilesDialogProps<Answer>) {
  const { t } = useTranslation();
  const explain = useRefusalWords();

  return (
    <SubmitDialog
      wide
      title={title}
      submission={form.submission}
      submitLabel={sendLabel}
      busyLabel={t('ui.upload.sending')}
      closeLabel={t('ui.records.back')}
      onClosed={onClosed}
    >
      {(formId) => <FormWithFiles id={formId} explain={explain} {...form} />}
    </SubmitDialog>
  );
}

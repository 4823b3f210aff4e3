import { useTranslation } from '@brace/shared-ui/runtime';
import type { ClipboardEvent, DragEvent, ReactNode } from 'react';
import { Button } from '../components/button.tsx';
import { ProgressBar } from '../components/progress-bar.tsx';
import { Form } from '../forms/form.tsx';
import { FormActions } from '../forms/form-actions.tsx';
import { SendOutcome, type SendOutcomeProps } from '../sending/send-outcome.tsx';
import type { Submission } from '../sending/use-submit.ts';
import { AttachmentField, type AttachmentFieldProps } from './attachment-field.tsx';
import styles from './attachments.module.css';
import { FileRefusal, refusalIn } from './file-refusal.tsx';

interface FormWithFilesProps<Answer>
  extends Pick<SendOutcomeProps<Answer>, 'explain' | 'addressOf'>,
    Omit<AttachmentFieldProps, 'attachments'> {
  submission: Submission<Answer>;
  /** Without it the form has no button. A dialog then sends it by its `id`. */
  sendLabel?: string;
  id?: string;
  /** The text fields. */
  children: ReactNode;
}

/** A message's form. Files can be chosen, or dropped or pasted anywhere in it. */
export function FormWithFiles<Answer>({
  submission,
  sendLabel,
  id,
  rulesText,
  isCompact,
  children,
  ...outcome
}: FormWithFilesProps<Answer>) {
  const { t } = useTranslation();
  const { formProps, attachments, isSending, progress = 0, failure } = submission;
  const refusal = refusalIn(failure);
  // Files that have arrived with an earlier send need not be attached again.
  const lost = submission.earlier ? [] : attachments.lost;

  function attach(event: DragEvent | ClipboardEvent, { files }: DataTransfer) {
    if (files.length === 0) return;
    event.preventDefault();
    if (!isSending) void attachments.add([...files]);
  }

  function paste(event: ClipboardEvent) {
    const { types } = event.clipboardData;
    // Word and Excel add a picture of the copied text.
    const isText = types.includes('text/html') && types.includes('text/plain');
    if (!isText) attach(event, event.clipboardData);
  }

  // What is added or removed now would not change the upload under way.
  const files = (
    <div inert={isSending}>
      <AttachmentField attachments={{ ...attachments, lost }} rulesText={rulesText} isCompact={isCompact} />
    </div>
  );
  const state = (
    <>
      {isSending && attachments.files.length > 0 && (
        <ProgressBar value={progress} max={1} label={t('ui.upload.uploading')} />
      )}
      {refusal && <FileRefusal {...refusal} />}
      <SendOutcome submission={submission} headline={t('ui.upload.sendFailed')} {...outcome} />
    </>
  );
  const button = sendLabel && (
    <FormActions>
      <Button
        type="submit"
        variant={isCompact ? 'secondary' : 'primary'}
        isBusy={isSending}
        busyLabel={t('ui.upload.sending')}
      >
        {sendLabel}
      </Button>
    </FormActions>
  );

  return (
    <Form
      {...formProps}
      id={id}
      onPaste={paste}
      onDragOver={(event) => event.dataTransfer.types.includes('Files') && event.preventDefault()}
      onDrop={(event) => attach(event, event.dataTransfer)}
    >
      {children}
      {isCompact ? (
        <>
          <div className={styles.compactFoot}>
            {files}
            {button}
          </div>
          {state}
        </>
      ) : (
        <>
          {files}
          {state}
          {button}
        </>
      )}
    </Form>
  );
}

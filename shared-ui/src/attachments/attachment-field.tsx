import { attachmentExtensions } from '@brace/contract';
import { useTranslation } from '@brace/shared-ui/runtime';
import clsx from 'clsx';
import { Paperclip, Upload, X } from 'lucide';
import { type ChangeEvent, type DragEvent, useState } from 'react';
import { Alert } from '../components/alert.tsx';
import { Icon } from '../components/icon.tsx';
import styles from './attachments.module.css';
import { FileRefusal } from './file-refusal.tsx';
import { type Attachments, identityOf } from './use-attachments.ts';
import { useFileSize } from './use-file-size.ts';

const accept = attachmentExtensions.map((extension) => `.${extension}`).join();

function FileRow({ name, size, onRemove }: { name: string; size?: number; onRemove: () => void }) {
  const { t } = useTranslation();
  const sizeOf = useFileSize();

  return (
    <li className={styles.file}>
      <Icon icon={Paperclip} size={16} />
      <bdi className={styles.name}>{name}</bdi>
      <span className={styles.size}>{size && sizeOf(size)}</span>
      <button type="button" className={styles.remove} aria-label={t('ui.upload.remove', { name })} onClick={onRemove}>
        <Icon icon={X} size={18} />
      </button>
    </li>
  );
}

export interface AttachmentFieldProps {
  attachments: Attachments;
  /** Says which files the form takes, if not those of a support request. */
  rulesText?: string;
  /** A line of text in place of the framed zone, for a form that is always open. */
  isCompact?: boolean;
}

/** The form around it takes what is dropped. */
export function AttachmentField({ attachments, rulesText, isCompact }: AttachmentFieldProps) {
  const { t } = useTranslation();
  const { files, lost, rules, refusals, add, remove } = attachments;
  const [isDraggedOver, setIsDraggedOver] = useState(false);
  const drag = (event: DragEvent) => setIsDraggedOver(event.type === 'dragover');

  function choose({ target }: ChangeEvent<HTMLInputElement>) {
    void add([...(target.files ?? [])]);
    // Otherwise choosing the same file again, after removing it, would be no change.
    target.value = '';
  }

  return (
    <div className={styles.field}>
      <label
        className={clsx(styles.zone, isCompact && styles.compact, isDraggedOver && styles.active)}
        onDragOver={drag}
        onDragLeave={drag}
        onDrop={drag}
      >
        <input
          type="file"
          multiple
          accept={rules.takesAnyType ? undefined : accept}
          className={styles.input}
          onChange={choose}
        />
        <Icon icon={isCompact ? Paperclip : Upload} />
        <strong>{t('ui.upload.attach')}</strong>
        <span className={styles.muted}>{rulesText ?? t('ui.upload.attachRules')}</span>
      </label>
      {refusals.map((refusal) => (
        <FileRefusal key={refusal.name} {...refusal} />
      ))}
      {lost.length > 0 && (
        <Alert tone="info">
          <p>{t('ui.upload.attachAgain')}</p>
          <ul className={styles.files}>
            {lost.map((name) => (
              <FileRow key={name} name={name} onRemove={() => remove(name)} />
            ))}
          </ul>
        </Alert>
      )}
      {files.length > 0 && (
        <ul className={styles.files} aria-label={t('ui.upload.attachments')}>
          {files.map((file) => (
            <FileRow key={identityOf(file)} name={file.name} size={file.size} onRemove={() => remove(file)} />
          ))}
        </ul>
      )}
    </div>
  );
}

import type { AttachmentLink } from '@brace/contract';
import type { ReactNode } from 'react';
import { AttachmentLinks } from '../attachments/attachment-links.tsx';
import { UserText } from '../components/user-text.tsx';
import styles from './content.module.css';

interface ContentProps {
  text: string;
  attachments?: AttachmentLink[];
  /** Stands between the text and the files. */
  children?: ReactNode;
}

/** What somebody has written and attached. */
export function Content({ text, attachments = [], children }: ContentProps) {
  return (
    <div className={styles.content}>
      {text && (
        <p>
          <UserText>{text}</UserText>
        </p>
      )}
      {children}
      {attachments.length > 0 && (
        <div className={styles.files}>
          <AttachmentLinks attachments={attachments} />
        </div>
      )}
    </div>
  );
}

import type { AttachmentLink, User } from '@brace/contract';
import { getSiteSettings, useAuth, useTranslation } from '@brace/shared-ui/runtime';
import clsx from 'clsx';
import { type ReactNode, useEffect, useRef } from 'react';
import { AttachmentLinks } from '../attachments/attachment-links.tsx';
import { UserText } from '../components/user-text.tsx';
import { useFormat } from '../format/use-format.ts';
import { type MarkSeen, useMarkSeen } from '../sending/use-mark-seen.ts';
import styles from './messages.module.css';

interface Message {
  id: string;
  author: User['role'];
  authorId?: string | null;
  authorName: string;
  isUnread?: boolean;
  message: string;
  attachments?: AttachmentLink[];
  createdAt: string;
  /** Stands under the text. */
  remark?: ReactNode;
}

interface MessagesProps {
  messages: Message[];
  /** Only the client's side has it. */
  markSeen?: MarkSeen;
  /** It stands under what its page is about, so the page does not open at its newest message. */
  isAside?: boolean;
}

/** A conversation with the agency. */
export function Messages({ messages, markSeen, isAside }: MessagesProps) {
  const { t } = useTranslation();
  const { dateAndTime } = useFormat();
  const agency = getSiteSettings().name;
  const list = useRef<HTMLOListElement>(null);
  const viewerId = useAuth((auth) => auth.user?.id);
  const unreadId = markSeen && messages.findLast(({ isUnread }) => isUnread)?.id;
  const unreadRef = useMarkSeen(unreadId, markSeen);

  // Not after Back, which has restored a position of its own.
  useEffect(() => {
    const newest = list.current?.lastElementChild;
    if (isAside || !newest || scrollY > 0) return;
    const { top, bottom } = newest.getBoundingClientRect();
    if (bottom > innerHeight && top > innerHeight / 2) newest.scrollIntoView({ behavior: 'instant' });
  }, [isAside]);

  return (
    <ol ref={list} className={styles.messages} aria-label={t('ui.support.conversation')} aria-live="polite">
      {messages.map(({ id, author, authorId, authorName, message, attachments = [], createdAt, remark }) => (
        <li
          key={id}
          ref={id === unreadId ? unreadRef : undefined}
          className={clsx(styles.message, author === 'staff' && styles.fromStaff)}
        >
          <div className={styles.byline}>
            <strong>
              <bdi>{authorId && authorId === viewerId ? t('ui.support.you') : authorName}</bdi>
              {author === 'staff' && ` · ${agency}`}
            </strong>
            <time dateTime={createdAt} className={styles.time}>
              {dateAndTime(createdAt)}
            </time>
          </div>
          <p className={styles.text}>
            <UserText>{message}</UserText>
          </p>
          <AttachmentLinks attachments={attachments} />
          {remark}
        </li>
      ))}
    </ol>
  );
}

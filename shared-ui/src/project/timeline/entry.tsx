import { getSiteSettings, useTranslation } from '@brace/shared-ui/runtime';
import clsx from 'clsx';
import type { ReactNode, Ref } from 'react';
import type { Side } from '../../data/side.ts';
import { useFormat } from '../../format/use-format.ts';
import styles from './timeline.module.css';

/** Asked for once by the timeline, so that its entries need no hooks. */
export function useEntryWords() {
  const { t } = useTranslation();
  return { you: t('ui.project.timeline.you'), dateAndTime: useFormat().dateAndTime };
}

interface EntryProps {
  words: ReturnType<typeof useEntryWords>;
  /** Without a name, it is the agency's. */
  author: { side: Side; name?: string; isViewer?: boolean };
  at: string;
  title?: string;
  badges?: ReactNode;
  actions?: ReactNode;
  ref?: Ref<HTMLLIElement>;
  children?: ReactNode;
}

function initialsOf(name: string): string {
  const letters = name.match(/(?<=^|\s)\p{L}/gu) ?? [];
  return letters.slice(0, 2).join('').toUpperCase();
}

export function Entry({ words, author, at, title, badges, actions, ref, children }: EntryProps) {
  const agency = getSiteSettings().name;
  const isStaff = author.side === 'staff';
  const name = author.name || (isStaff ? agency : '');

  return (
    <li ref={ref} className={styles.entry}>
      <span className={clsx(styles.avatar, isStaff && styles.staff)} data-initials={initialsOf(name)} aria-hidden />
      <div className={styles.byline}>
        <strong>
          <bdi>{author.isViewer ? words.you : name}</bdi>
          {isStaff && name !== agency && ` · ${agency}`}
        </strong>
        <time dateTime={at} className={styles.muted}>
          {words.dateAndTime(at)}
        </time>
        {badges}
      </div>
      <div className={styles.body}>
        {title && <h3 className={styles.title}>{title}</h3>}
        {children}
        {actions && <div>{actions}</div>}
      </div>
    </li>
  );
}

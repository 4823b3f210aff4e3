import { getSiteSettings, useTranslation } from '@brace/shared-ui/runtime';
import clsx from 'clsx';
import type { ReactNode, Ref } from 'react';
import type { Side } from '../../data/side.ts';
import { useFormat } from '../../format/use-format.ts';
import styles from './timeline.module.css';

interface EntryProps {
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

export function Entry({ author, at, title, badges, actions, ref, children }: EntryProps) {
  const { t } = useTranslation();
  const { dateAndTime } = useFormat();
  const agency = getSiteSettings().name;
  const isStaff = author.side === 'staff';
  const name = author.name || (isStaff ? agency : '');

  return (
    <li ref={ref} className={styles.entry}>
      <span className={clsx(styles.avatar, isStaff && styles.staff)} data-initials={initialsOf(name)} aria-hidden />
      <div className={styles.byline}>
        <strong>
          <bdi>{author.isViewer ? t('ui.project.timeline.you') : name}</bdi>
          {isStaff && name !== agency && ` · ${agency}`}
        </strong>
        <time dateTime={at} className={styles.muted}>
          {dateAndTime(at)}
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

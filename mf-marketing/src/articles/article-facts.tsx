import { Badge, useDayFormat } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';
import type { ReactNode } from 'react';
import type { Summary } from './article-data.ts';
import styles from './article-facts.module.css';

/** The small line that goes with a title. */
export function ArticleFacts({
  date,
  isDraft,
  children,
}: Pick<Summary, 'date' | 'isDraft'> & { children?: ReactNode }) {
  const { t } = useTranslation();
  const { day } = useDayFormat();

  return (
    <p className={styles.facts}>
      {isDraft && <Badge colour="yellow">{t('articles.draft')}</Badge>}
      {/* The server's Node and a browser may differ in a space or a dot. */}
      {date && (
        <time dateTime={date} suppressHydrationWarning>
          {day(date)}
        </time>
      )}
      {children}
    </p>
  );
}

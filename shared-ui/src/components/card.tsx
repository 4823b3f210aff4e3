import clsx from 'clsx';
import { type ReactNode, useId } from 'react';
import styles from './card.module.css';

interface CardProps {
  title?: string;
  /** An anchor, for a card with a title. */
  id?: string;
  /** Stands opposite the title: a link, or a count. */
  aside?: ReactNode;
  className?: string;
  children: ReactNode;
}

export function Card({ title, id, aside, className, children }: CardProps) {
  const titleId = useId();
  if (!title) return <div className={clsx(styles.card, className)}>{children}</div>;

  return (
    <section id={id} className={clsx(styles.card, className)} aria-labelledby={titleId}>
      <div className={styles.top}>
        <h2 id={titleId} className={styles.title}>
          {title}
        </h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

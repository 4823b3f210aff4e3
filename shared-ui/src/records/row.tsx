import { Link } from '@brace/shared-ui/runtime';
import type { IconNode } from 'lucide';
import type { ReactNode } from 'react';
import { IconTile } from '../components/icon.tsx';
import { joinFacts } from '../format/direction.ts';
import styles from './lists.module.css';

interface RowProps {
  icon?: IconNode;
  title: string;
  /** The whole row answers to this link. */
  to?: string;
  /** Stand under the title. Empty ones are left out. */
  details: (string | false | null | undefined)[];
  /** Takes the row's whole width, under the rest. */
  below?: ReactNode;
  /** Badges or buttons, at the row's end. */
  children?: ReactNode;
}

export function Row({ icon, title, to, details, below, children }: RowProps) {
  return (
    <li className={styles.row}>
      {icon && (
        <span className={styles.icon}>
          <IconTile icon={icon} />
        </span>
      )}
      <div className={styles.text}>
        {to ? (
          <Link to={to} className={styles.opener}>
            <bdi>{title}</bdi>
          </Link>
        ) : (
          <strong>
            <bdi>{title}</bdi>
          </strong>
        )}
        <p className={styles.detail}>{joinFacts(details)}</p>
      </div>
      {children && <div className={styles.end}>{children}</div>}
      {below && <div className={styles.below}>{below}</div>}
    </li>
  );
}

import clsx from 'clsx';
import type { ReactNode } from 'react';
import styles from './columns.module.css';

/** Cards, one under the other. A tight one is for the paragraphs and buttons within a card. */
export function Stack({ isTight, children }: { isTight?: boolean; children: ReactNode }) {
  return <div className={clsx(styles.stack, isTight && styles.tight)}>{children}</div>;
}

import type { ReactNode } from 'react';
import styles from './muted.module.css';

/** A line of small print. */
export function Muted({ children }: { children: ReactNode }) {
  return <p className={styles.muted}>{children}</p>;
}

import type { ReactNode } from 'react';
import styles from './narrow-page.module.css';

/** For a document that is read without the portal's frame, such as behind a mailed link. */
export function NarrowPage({ children }: { children: ReactNode }) {
  return <div className={styles.page}>{children}</div>;
}

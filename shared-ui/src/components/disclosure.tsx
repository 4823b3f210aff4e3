import type { ReactNode } from 'react';
import styles from './disclosure.module.css';

interface DisclosureProps {
  summary: string;
  open?: boolean;
  children: ReactNode;
}

/** What few readers need, behind a line that opens it. */
export function Disclosure({ summary, open, children }: DisclosureProps) {
  return (
    <details open={open}>
      <summary className={styles.summary}>{summary}</summary>
      {children}
    </details>
  );
}

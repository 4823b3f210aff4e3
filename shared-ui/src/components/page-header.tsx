import { getSiteSettings } from '@brace/shared-ui/runtime';
import type { ReactNode } from 'react';
import styles from './page-header.module.css';

/** The browser tab's title. Render exactly one on each page. */
export function DocumentTitle({ children }: { children: string }) {
  return <title>{`${children} · ${getSiteSettings().name}`}</title>;
}

interface PageHeaderProps {
  title: string;
  subtitle?: ReactNode;
  /** Stands right after the title. */
  badge?: ReactNode;
  action?: ReactNode;
}

export function PageHeader({ title, subtitle, badge, action }: PageHeaderProps) {
  return (
    <div className={styles.header}>
      <div className={styles.text}>
        <div className={styles.titleLine}>
          <h1 className={styles.title}>
            <bdi>{title}</bdi>
          </h1>
          {badge}
        </div>
        {subtitle && <p className={styles.subtitle}>{subtitle}</p>}
      </div>
      {action}
    </div>
  );
}

/** A page's header and the tab's title. That title goes into the browser's history, so it can be a different one. */
export function Heading({ tabTitle, ...header }: PageHeaderProps & { tabTitle?: string }) {
  return (
    <>
      <DocumentTitle>{tabTitle ?? header.title}</DocumentTitle>
      <PageHeader {...header} />
    </>
  );
}

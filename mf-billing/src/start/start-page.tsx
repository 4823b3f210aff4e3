import { DocumentTitle, PageHeader } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';
import type { ReactElement } from 'react';
import styles from './start-page.module.css';

export default function StartPage(): ReactElement {
  const { t } = useTranslation();

  return (
    <div className={styles.page}>
      <DocumentTitle>{t('title')}</DocumentTitle>
      <PageHeader title={t('title')} subtitle={t('subtitle')} />
    </div>
  );
}

import { DocumentTitle, PageHeader } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';

export default function OfficePage() {
  const { t } = useTranslation();

  return (
    <>
      <DocumentTitle>{t('title')}</DocumentTitle>
      <PageHeader title={t('title')} subtitle={t('subtitle')} />
    </>
  );
}

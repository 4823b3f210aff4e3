import { DocumentTitle, PageHeader } from '@brace/shared-ui';
import { useParams, useTranslation } from '@brace/shared-ui/runtime';

export default function OrderPage() {
  const { t } = useTranslation();
  const { orderNumber } = useParams();
  const title = t('forOrder', { orderNumber });

  return (
    <>
      <DocumentTitle>{title}</DocumentTitle>
      <PageHeader title={title} subtitle={t('subtitle')} />
    </>
  );
}

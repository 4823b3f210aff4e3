import type { OrderDetail } from '@brace/contract';
import { Card, EmptyState } from '@brace/shared-ui';
import { UpdateList } from '@brace/shared-ui/orders';
import { useTranslation } from '@brace/shared-ui/runtime';
import { Newspaper } from 'lucide';
import { emptyReason } from './empty-reason.ts';

export function Updates({ order }: { order: OrderDetail }) {
  const { t } = useTranslation();

  return (
    <Card title={t('progress.updates')}>
      {order.news.length === 0 ? (
        <EmptyState icon={Newspaper} title={t('progress.noUpdates')} hint={t(`progress.why.${emptyReason(order)}`)} />
      ) : (
        <UpdateList updates={order.news} />
      )}
    </Card>
  );
}

import type { OrderDetail } from '@brace/contract';
import {
  Alert,
  BackLink,
  ButtonLink,
  Card,
  Columns,
  DocumentTitle,
  EmptyState,
  errorCode,
  PageHeader,
  QueryError,
  SkeletonRows,
  Stack,
  StaleNotice,
  useFormat,
} from '@brace/shared-ui';
import { CancellationNotice, OrderFacts, StatusBadge, useOrderWords } from '@brace/shared-ui/orders';
import { Slot, useLocation, useSearchParams, useTranslation } from '@brace/shared-ui/runtime';
import { SearchX } from 'lucide';
import { BeforeStart } from './before-start.tsx';
import { Board } from './board.tsx';
import { Targets } from './targets.tsx';
import { Updates } from './updates.tsx';
import { useOrder } from './use-order.ts';

type OrderQuery = ReturnType<typeof useOrder>;

function Progress({ order, query }: { order: OrderDetail; query: OrderQuery }) {
  const { t } = useTranslation();
  const isJustPlaced = useLocation().state?.justPlaced && order.status === 'pending';

  return (
    <Columns>
      <Stack>
        <StaleNotice query={query} />
        <CancellationNotice order={order} />
        {isJustPlaced && <Alert tone="success">{t('newOrder.placed')}</Alert>}
        {order.category === 'pentest' && <Targets order={order} />}
        <BeforeStart order={order} />
        <Board order={order} />
        <Slot name="order.panels" orderNumber={order.orderNumber} category={order.category} status={order.status} />
        <Updates order={order} />
      </Stack>
      <Card title={t('progress.details')}>
        <OrderFacts order={order} facts={['number', 'service', 'tier', 'price', 'started', 'description']} />
      </Card>
    </Columns>
  );
}

function WithoutOrder({ query }: { query: OrderQuery }) {
  const { t } = useTranslation();
  const isMissing = !query.isEnabled || errorCode(query.error) === 'notFound';

  if (isMissing) {
    return (
      <EmptyState icon={SearchX} title={t('progress.notFound')} hint={t('progress.notFoundHint')}>
        <ButtonLink to="/dashboard/orders">{t('history.title')}</ButtonLink>
      </EmptyState>
    );
  }
  if (query.isPending) return <SkeletonRows count={4} />;
  return <QueryError message={t('progress.failed')} query={query} />;
}

export default function ProgressPage() {
  const { t } = useTranslation();
  const { date } = useFormat();
  const words = useOrderWords();
  const [search] = useSearchParams();
  const query = useOrder(search.get('order')?.trim() ?? '');
  const order = errorCode(query.error) === 'notFound' ? undefined : query.data;
  const title = order ? words.title(order) : t('progress.title');

  return (
    <>
      <DocumentTitle>{title}</DocumentTitle>
      <BackLink to="/dashboard/orders">{t('progress.back')}</BackLink>
      <PageHeader
        title={title}
        badge={order && <StatusBadge status={order.status} />}
        subtitle={
          order && t('progress.subtitle', { service: t(`ui.services.${order.category}`), date: date(order.createdAt) })
        }
      />
      {order ? (
        <Progress key={order.id} order={order} query={query} />
      ) : (
        <Card>
          <WithoutOrder query={query} />
        </Card>
      )}
    </>
  );
}

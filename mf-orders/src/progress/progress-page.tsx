import {
  BackLink,
  ButtonLink,
  Card,
  EmptyState,
  errorCode,
  Heading,
  QueryError,
  SkeletonRows,
  useFormat,
} from '@brace/shared-ui';
import { StatusBadge, useOrderWords } from '@brace/shared-ui/orders';
import { useSearchParams, useTranslation } from '@brace/shared-ui/runtime';
import { SearchX } from 'lucide';
import { Project } from './project.tsx';
import { useOrder } from './use-order.ts';

type OrderQuery = ReturnType<typeof useOrder>;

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
      <BackLink to="/dashboard/orders">{t('progress.back')}</BackLink>
      <Heading
        title={title}
        badge={order && <StatusBadge status={order.status} />}
        subtitle={
          order && t('progress.subtitle', { service: t(`ui.services.${order.category}`), date: date(order.createdAt) })
        }
      />
      {order ? (
        <Project key={order.id} order={order} query={query} />
      ) : (
        <Card>
          <WithoutOrder query={query} />
        </Card>
      )}
    </>
  );
}

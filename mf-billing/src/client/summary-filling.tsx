import { may } from '@brace/contract';
import { ButtonLink, Card, QueryError, SkeletonRows } from '@brace/shared-ui';
import { useAuth, useTranslation } from '@brace/shared-ui/runtime';
import { Sums } from '../amounts/figures.tsx';
import { useSummary } from './client-queries.ts';

/** For a member who sees no orders, and so none of the dashboard's figures. */
export default function BillingSummaryCard() {
  const { t } = useTranslation();
  const summary = useSummary();
  if (useAuth(({ user }) => may(user, 'projects'))) return null;

  const sums = summary.data && [
    { label: t('summary.due'), cents: summary.data.dueCents },
    { label: t('summary.overdue'), cents: summary.data.overdueCents },
    { label: t('summary.paid'), cents: summary.data.paidCents },
  ];
  return (
    <Card
      title={t('invoices.title')}
      aside={
        <ButtonLink to="/dashboard/invoices" variant="quiet">
          {t('invoices.all')}
        </ButtonLink>
      }
    >
      {summary.isPending && <SkeletonRows count={1} />}
      {sums ? <Sums sums={sums} /> : summary.isError && <QueryError message={t('invoices.failed')} query={summary} />}
    </Card>
  );
}

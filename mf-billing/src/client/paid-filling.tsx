import { Muted } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';
import { useAmounts } from '../amounts/use-amounts.ts';
import { useSeesMoney, useSummary } from './client-queries.ts';

/** It keeps its line while it loads. If that fails, the dashboard's rows say so. */
export default function PaidSoFar() {
  const { t } = useTranslation();
  const { money } = useAmounts();
  const { data } = useSummary();

  if (!useSeesMoney()) return null;
  return <Muted>{data && t('summary.paidSoFar', { amount: money(data.paidCents) })}</Muted>;
}

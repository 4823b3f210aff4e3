import type { Slots } from '@brace/contract';
import { QueryError, WaitingRows } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';
import { useSeesMoney } from './client-queries.ts';
import { useDueRows } from './use-due-rows.ts';

export default function DueOnDashboard(slot: Slots['dashboard.waiting']) {
  const { t } = useTranslation();
  const { rows, failed } = useDueRows();

  if (!useSeesMoney()) return null;
  return failed ? <QueryError message={t('invoices.failed')} query={failed} /> : <WaitingRows {...slot} rows={rows} />;
}

import type { Slots } from '@brace/contract';
import { Card, WaitingRows } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';
import { useDueRows } from './use-due-rows.ts';

const countNothing = () => () => undefined;

/** If this fails, the order's list of invoices says so. */
export default function DueOnOrder({ orderNumber }: Slots['order.waiting']) {
  const { t } = useTranslation();
  const { rows = [] } = useDueRows({ orderNumber });
  if (rows.length === 0) return null;

  return (
    <Card title={t('due.title')}>
      <WaitingRows rows={rows} addToCount={countNothing} />
    </Card>
  );
}

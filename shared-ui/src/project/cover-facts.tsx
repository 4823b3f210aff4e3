import type { OrderDetail } from '@brace/contract';
import { useTranslation } from '@brace/shared-ui/runtime';
import { Facts } from '../components/facts.tsx';
import { useDayFormat } from '../format/use-day-format.ts';

/** The last days of the warranty and of the included support, for an order that has either. */
export function CoverFacts({ order }: { order: Pick<OrderDetail, 'warrantyUntil' | 'supportUntil'> }) {
  const { t } = useTranslation();
  const { day } = useDayFormat();
  const { warrantyUntil, supportUntil } = order;
  if (!warrantyUntil && !supportUntil) return null;

  return (
    <Facts
      facts={[
        { name: t('ui.project.cover.warranty'), value: warrantyUntil && day(warrantyUntil) },
        { name: t('ui.project.cover.support'), value: supportUntil && day(supportUntil) },
      ]}
    />
  );
}

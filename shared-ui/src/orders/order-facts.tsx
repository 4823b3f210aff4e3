import type { Order } from '@brace/contract';
import { useTranslation } from '@brace/shared-ui/runtime';
import { Facts } from '../components/facts.tsx';
import { useDayFormat } from '../format/use-day-format.ts';
import { useFormat } from '../format/use-format.ts';
import { StatusBadge } from './status-badge.tsx';
import { useOrderWords } from './use-order-words.ts';

type Fact =
  | 'number'
  | 'service'
  | 'tier'
  | 'status'
  | 'price'
  | 'created'
  | 'plannedStart'
  | 'started'
  | 'plannedEnd'
  | 'description';

const unknownOfEarlierWork: Fact[] = ['tier', 'price', 'started'];

/** Lists the chosen facts of an order, less those that it does not have. */
export function OrderFacts({ order, facts }: { order: Order; facts: Fact[] }) {
  const { t } = useTranslation();
  const { date } = useFormat();
  const { day } = useDayFormat();
  const isRunning = order.status === 'pending' || order.status === 'inProgress';
  const values = {
    number: order.orderNumber,
    service: t(`ui.services.${order.category}`),
    tier: order.isCustom ? t('ui.customTier') : t(`ui.tiers.${order.tier}`),
    status: <StatusBadge status={order.status} />,
    price: useOrderWords().amount(order),
    created: date(order.createdAt),
    started: order.startedAt ? date(order.startedAt) : t('ui.facts.notStarted'),
    plannedStart: order.status === 'pending' && order.plannedStartOn && day(order.plannedStartOn),
    plannedEnd: isRunning && order.plannedEndOn && day(order.plannedEndOn),
    description: order.description,
  };
  const known = facts.filter((fact) => !(order.isEarlierWork && unknownOfEarlierWork.includes(fact)));

  return (
    <Facts
      facts={known.map((fact) => ({
        name: t(`ui.facts.${fact}`),
        value: values[fact],
        isLong: fact === 'description',
      }))}
    />
  );
}

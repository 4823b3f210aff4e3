import type { OrderStatus } from '@brace/contract';
import { useTranslation } from '@brace/shared-ui/runtime';
import { Badge, type BadgeColour } from '../components/badge.tsx';

const colours: Record<OrderStatus, BadgeColour> = {
  pending: 'yellow',
  inProgress: 'blue',
  completed: 'green',
  cancelled: 'red',
};

/** For a long list, whose rows have no hooks of their own. */
export function useStatusBadge() {
  const { t } = useTranslation();

  return (status: OrderStatus) => {
    // A newer server may know a status that this release does not.
    if (!(status in colours)) return <Badge colour="grey">{t('ui.statuses.other')}</Badge>;
    return <Badge colour={colours[status]}>{t(`ui.statuses.${status}`)}</Badge>;
  };
}

export function StatusBadge({ status }: { status: OrderStatus }) {
  return useStatusBadge()(status);
}

import type { SupportRequest } from '@brace/contract';
import { useTranslation } from '@brace/shared-ui/runtime';
import { Badge, type BadgeColour } from '../components/badge.tsx';

const colours: Record<SupportRequest['status'], BadgeColour> = { open: 'yellow', answered: 'green', closed: 'grey' };

export function RequestStatus({ request }: { request: Pick<SupportRequest, 'status' | 'isEmergency'> }) {
  const { t } = useTranslation();
  const status = t(`ui.support.statuses.${request.status}`);
  if (!request.isEmergency) return <Badge colour={colours[request.status]}>{status}</Badge>;

  return (
    <Badge colour={request.status === 'closed' ? 'grey' : 'red'}>{`${t('ui.support.emergency')} · ${status}`}</Badge>
  );
}

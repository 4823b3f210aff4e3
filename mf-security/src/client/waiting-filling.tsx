import { findingLabel, may, type Slots, type WaitingOnTest } from '@brace/contract';
import { joinFacts, QueryError, type WaitingRow, WaitingRows } from '@brace/shared-ui';
import { orderAddress, useOrderWords } from '@brace/shared-ui/orders';
import { usePolledData } from '@brace/shared-ui/records';
import { useAuth, useTranslation } from '@brace/shared-ui/runtime';
import { MessageSquare, ScrollText, ShieldAlert } from 'lucide';
import { findingsAddress } from '../test/addresses.ts';

const icons = { critical: ShieldAlert, answer: MessageSquare, rules: ScrollText, proposal: ScrollText };

export default function WaitingOnDashboard(slot: Slots['dashboard.waiting']) {
  const { t } = useTranslation();
  const words = useOrderWords();
  const seesProjects = useAuth(({ user }) => may(user, 'projects'));
  const query = usePolledData('/api/tests/waiting', {}, { enabled: seesProjects });

  function rowOf({ kind, order, finding }: WaitingOnTest): WaitingRow {
    const test = { side: 'client', orderNumber: order.orderNumber } as const;
    const label = finding && findingLabel(finding.number);
    return {
      id: `${order.id} ${label}`,
      icon: icons[kind],
      isUrgent: kind === 'critical',
      title: t(`waiting.${kind}`, { finding: label }),
      detail: joinFacts([finding?.title, words.title(order), order.orderNumber]),
      to: label ? findingsAddress(test, label) : orderAddress(test.side, test.orderNumber),
      action: t(label ? 'waiting.read' : 'waiting.openOrder'),
    };
  }

  if (!seesProjects) return null;
  if (query.isError && !query.data) return <QueryError message={t('waiting.failed')} query={query} />;
  return <WaitingRows {...slot} rows={query.data?.map(rowOf)} />;
}

import type { WaitingItem } from '@brace/contract';
import { joinFacts, poll, queryClient, useDayFormat, useFormat, type WaitingRow } from '@brace/shared-ui';
import { progressAddress, useOrderWords } from '@brace/shared-ui/orders';
import { useTranslation } from '@brace/shared-ui/runtime';
import { useQuery } from '@tanstack/react-query';
import { LifeBuoy, ListTodo, MessageSquare, PackageCheck } from 'lucide';
import { threadAddress } from '../support/support-calls.ts';

export type WaitingQuery = ReturnType<typeof useWaiting>;

const checkMs = 30_000;

export function useWaiting() {
  return useQuery(
    {
      queryKey: ['waiting'],
      queryFn: (context) => poll('/api/waiting', {}, context),
      refetchInterval: ({ state }) => state.data !== undefined && checkMs,
    },
    queryClient,
  );
}

export function useWaitingRows(items: WaitingItem[]): WaitingRow[] {
  const { t } = useTranslation();
  const { dateAndTime } = useFormat();
  const { deadline } = useDayFormat();
  const words = useOrderWords();

  function rowOf(item: WaitingItem): Omit<WaitingRow, 'id'> | undefined {
    switch (item.kind) {
      case 'delivery':
        return {
          icon: PackageCheck,
          title: t('waiting.delivery', { title: item.title }),
          detail: joinFacts([words.title(item.order), t('waiting.acceptedAfter', { day: deadline(item.acceptBy) })]),
          to: progressAddress(item.order.orderNumber),
          action: t('waiting.review'),
        };
      case 'checklist':
        return {
          icon: ListTodo,
          title: t('waiting.checklist', { title: item.title }),
          detail: joinFacts([words.title(item.order), item.count > 1 && t('waiting.more', { number: item.count - 1 })]),
          to: `${progressAddress(item.order.orderNumber)}#checklist`,
          action: t('waiting.seeList'),
        };
      case 'message':
        return {
          icon: MessageSquare,
          title: t('waiting.message'),
          detail: joinFacts([words.title(item.order), dateAndTime(item.sentAt)]),
          to: `${progressAddress(item.order.orderNumber)}#conversation`,
          action: t('waiting.read'),
        };
      case 'support':
        return {
          icon: LifeBuoy,
          title: t('waiting.support'),
          detail: joinFacts([item.subject, dateAndTime(item.sentAt)]),
          to: threadAddress(item.id),
          action: t('waiting.read'),
        };
      default:
        // A newer server may know a kind that this release does not.
        return undefined;
    }
  }

  const rows = items.flatMap((item) => {
    const row = rowOf(item);
    return row ? { ...row, id: `${item.kind} ${item.id}` } : [];
  });
  return rows.map((row, index) => ({ ...row, isMain: index === 0 }));
}

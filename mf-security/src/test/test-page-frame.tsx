import type { TestOverview } from '@brace/contract';
import { BackLink, followMs, Heading, joinFacts, queryClient, useDayFormat } from '@brace/shared-ui';
import { orderAddress, useOrderWords } from '@brace/shared-ui/orders';
import { LoadedRecord } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { type ReactNode, useEffect, useRef } from 'react';
import type { TestProps } from './addresses.ts';
import { useOverview } from './test-queries.ts';

/** Only the overview is polled often. Whatever changes on the test moves its order's `updatedAt`. */
function useFollowOrder(updatedAt: string | undefined): void {
  const seen = useRef(updatedAt);
  useEffect(() => {
    if (seen.current && seen.current !== updatedAt) void queryClient.invalidateQueries({}, { cancelRefetch: false });
    seen.current = updatedAt;
  }, [updatedAt]);
}

interface TestPageFrameProps {
  test: TestProps;
  actions: (overview: TestOverview) => ReactNode;
  children: (overview: TestOverview) => ReactNode;
}

export function TestPageFrame({ test, actions, children }: TestPageFrameProps) {
  const { t } = useTranslation();
  const words = useOrderWords();
  const { dayRange } = useDayFormat();
  const query = useOverview(test, followMs);
  useFollowOrder(query.data?.order.updatedAt);

  function subtitleOf({ order, company, tested }: TestOverview): string {
    const days = tested && t('test.tested', { days: dayRange(tested.from, tested.to) });
    return joinFacts([t('test.findings'), order.orderNumber, test.side === 'staff' && company, days]);
  }

  return (
    <>
      <BackLink to={orderAddress(test.side, test.orderNumber)}>{t('test.back')}</BackLink>
      <LoadedRecord query={query} header={<Heading title={t('test.findings')} />}>
        {(overview) => (
          <>
            <Heading
              title={words.title(overview.order)}
              tabTitle={joinFacts([t('test.findings'), overview.order.orderNumber])}
              subtitle={subtitleOf(overview)}
              action={actions(overview)}
            />
            {children(overview)}
          </>
        )}
      </LoadedRecord>
    </>
  );
}

import type { TimeEntry, TimeFilters } from '@brace/contract';
import { followMs, useDayFormat } from '@brace/shared-ui';
import { type PagedList, Pages, Row, usePagedList } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { requestAddress } from '../addresses.ts';
import { RowFigure } from '../amounts/figures.tsx';
import { useAmounts } from '../amounts/use-amounts.ts';

const pageSize = 25;

export function useClientTime(query: Omit<TimeFilters, 'clientId'>, everyMs = followMs) {
  return usePagedList('/api/time-entries', { query }, pageSize, everyMs);
}

/** For a page on which time is rare, so that an empty list needs no words. */
export function hasTimeToShow({ data, isError }: PagedList<TimeEntry>): boolean {
  return isError || Boolean(data?.length);
}

export function ClientTime({ list, isOnRequest }: { list: PagedList<TimeEntry>; isOnRequest?: boolean }) {
  const { t } = useTranslation();
  const { day } = useDayFormat();
  const { time } = useAmounts();

  return (
    <Pages list={list} empty={{ title: t('time.empty') }}>
      {(entries) => (
        <ol>
          {entries.map(({ id, note, workedOn, cover, minutes, request }) => (
            <Row
              key={id}
              title={note}
              to={request && !isOnRequest ? requestAddress('client', request.id) : undefined}
              details={[day(workedOn), t(`time.covers.${cover}`), !isOnRequest && request?.subject]}
            >
              <RowFigure>{time(minutes)}</RowFigure>
            </Row>
          ))}
        </ol>
      )}
    </Pages>
  );
}

import { findingLabel, type RecordedDownload } from '@brace/contract';
import { apiOf, Card, followMs, useFormat } from '@brace/shared-ui';
import { Pages, Row, usePagedList } from '@brace/shared-ui/records';
import { getSiteSettings, useTranslation } from '@brace/shared-ui/runtime';
import type { TestProps } from './addresses.ts';

const pageSize = 5;

export function DownloadsCard({ side, orderNumber }: TestProps) {
  const { t } = useTranslation();
  const { dateAndTime } = useFormat();
  const path = `${apiOf[side]}/orders/:orderNumber/downloads` as const;
  const list = usePagedList(path, { params: { orderNumber } }, pageSize, followMs);

  function row({ id, kind, number, side, name, at, times }: RecordedDownload) {
    return (
      <Row
        key={id}
        title={t(`downloads.kinds.${kind}`, { version: number, finding: findingLabel(number ?? 0) })}
        details={[
          name,
          side === 'staff' && getSiteSettings().name,
          dateAndTime(at),
          times > 1 && t('downloads.times', { times }),
        ]}
      />
    );
  }

  return (
    <Card title={t('downloads.title')}>
      <Pages list={list} empty={{ title: t('downloads.none') }}>
        {(downloads) => <ol>{downloads.map(row)}</ol>}
      </Pages>
    </Card>
  );
}

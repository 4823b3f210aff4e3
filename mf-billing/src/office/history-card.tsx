import { apiLevel } from '@brace/contract';
import { Card, useFormat } from '@brace/shared-ui';
import { Pages, Row, usePagedList } from '@brace/shared-ui/records';
import { useLanguage, useTranslation } from '@brace/shared-ui/runtime';

/** The audit trail of an offer or an invoice. */
export function HistoryCard({ subjectId }: { subjectId: string }) {
  const { t } = useTranslation();
  const { dateAndTime } = useFormat();
  const list = usePagedList('/api/staff/audit', { query: { subjectId, apiLevel, language: useLanguage() } }, 8);

  return (
    <Card title={t('history.title')}>
      <Pages list={list} empty={{ title: t('history.empty') }}>
        {(entries) => (
          <ol>
            {entries.map(({ id, action, words, actorName, at }) => (
              <Row
                key={id}
                title={words?.title ?? action}
                details={[words?.change, actorName || t('history.portal'), dateAndTime(at)]}
              />
            ))}
          </ol>
        )}
      </Pages>
    </Card>
  );
}

import { type Invoice, maxDraftsAtOnce } from '@brace/contract';
import { agencyDay, Button, Card, QueryError, useDayFormat } from '@brace/shared-ui';
import { Row, usePolledData } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { useState } from 'react';
import { useAmounts } from '../amounts/use-amounts.ts';
import { IssueAllDialog } from './issue-all-dialog.tsx';

/** Oldest first, which is the order in which they get their numbers. */
function byDay(newestFirst: Invoice[]): [string, Invoice[]][] {
  const days = new Map<string, Invoice[]>();
  for (const draft of newestFirst.toReversed()) {
    const day = agencyDay(new Date(draft.createdAt));
    days.set(day, [...(days.get(day) ?? []), draft]);
  }
  return [...days];
}

export function DraftDays() {
  const { t } = useTranslation();
  const { day: dayInWords } = useDayFormat();
  const { money } = useAmounts();
  const query = usePolledData('/api/staff/invoices', { query: { status: 'draft', limit: 1000 } });
  // As they were shown, so that nothing is issued which the founder has not seen.
  const [chosen, setChosen] = useState<Invoice[]>();
  const days = byDay(query.data ?? []);

  return (
    <>
      {(days.length > 0 || query.isError) && (
        <Card title={t('money.drafts')}>
          {query.isError && <QueryError message={t('invoices.failed')} query={query} />}
          <ol>
            {days.map(([day, drafts]) => (
              <Row
                key={day}
                title={dayInWords(day)}
                details={[
                  t('issueAll.count', { number: drafts.length }),
                  money(drafts.reduce((sum, { totalCents }) => sum + totalCents, 0)),
                ]}
              >
                <Button
                  variant="secondary"
                  aria-label={`${t('issueAll.open')}: ${dayInWords(day)}`}
                  onClick={() => setChosen(drafts.slice(0, maxDraftsAtOnce))}
                >
                  {t('issueAll.open')}
                </Button>
              </Row>
            ))}
          </ol>
        </Card>
      )}
      {chosen && <IssueAllDialog drafts={chosen} onClosed={() => setChosen(undefined)} />}
    </>
  );
}

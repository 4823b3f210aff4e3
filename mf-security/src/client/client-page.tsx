import type { TestOverview } from '@brace/contract';
import { Alert, Stack, useFormat } from '@brace/shared-ui';
import { useParams, useTranslation } from '@brace/shared-ui/runtime';
import { DownloadsCard } from '../test/downloads-card.tsx';
import { ReportsCard } from '../test/reports-card.tsx';
import styles from '../test/test.module.css';
import { TestFindings } from '../test/test-findings.tsx';
import { TestPageFrame } from '../test/test-page-frame.tsx';
import { openRetestOf, totalOf } from '../test/test-queries.ts';
import { ClientActions } from './client-actions.tsx';
import { ClientMoves } from './client-moves.tsx';
import { ProtectionCard } from './protection-card.tsx';

function RetestNotice({ overview }: { overview: TestOverview }) {
  const { t } = useTranslation();
  const { date } = useFormat();
  const { counts, retests, retestsLeft } = overview;
  const retest = openRetestOf(overview);

  if (retest) {
    const requested = t('retest.requested', { name: retest.requestedBy, date: date(retest.requestedAt) });
    return <Alert tone="info">{`${requested} ${t('retest.follows')}`}</Alert>;
  }
  const waitsInVain = retests.length > 0 && retestsLeft === 0 && totalOf(counts, 'readyForRetest') > 0;
  return waitsInVain && <Alert tone="info">{t('retest.used')}</Alert>;
}

export default function ClientPage() {
  const { orderNumber = '' } = useParams();
  const test = { side: 'client', orderNumber } as const;

  return (
    <TestPageFrame test={test} actions={(overview) => <ClientActions test={test} overview={overview} />}>
      {(overview) => (
        <Stack>
          <RetestNotice overview={overview} />
          <TestFindings test={test} overview={overview} Actions={ClientMoves} />
          <div className={styles.pair}>
            <Stack>
              <ReportsCard test={test} overview={overview} />
              <DownloadsCard {...test} />
            </Stack>
            <ProtectionCard overview={overview} />
          </div>
        </Stack>
      )}
    </TestPageFrame>
  );
}

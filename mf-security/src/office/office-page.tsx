import type { TestOverview } from '@brace/contract';
import { Alert, Button, ButtonLink, Icon, Stack, write } from '@brace/shared-ui';
import { QuestionDialog } from '@brace/shared-ui/records';
import { useParams, useTranslation } from '@brace/shared-ui/runtime';
import { Plus } from 'lucide';
import { useState } from 'react';
import { editorAddress, type TestProps } from '../test/addresses.ts';
import { DownloadsCard } from '../test/downloads-card.tsx';
import { ReportsCard } from '../test/reports-card.tsx';
import styles from '../test/test.module.css';
import { TestFindings } from '../test/test-findings.tsx';
import { TestPageFrame } from '../test/test-page-frame.tsx';
import { isLockedOut, openRetestOf } from '../test/test-queries.ts';
import { FounderMoves } from './founder-moves.tsx';
import { NextReportCard } from './next-report-card.tsx';
import { RetestCard } from './retest-card.tsx';

const isUnderWay = ({ order, erasure }: TestOverview) => order.startedAt !== null && !erasure;
const isWritable = (overview: TestOverview) => isUnderWay(overview) && !isLockedOut(overview);

function IssuedReports({ test, overview }: { test: TestProps; overview: TestOverview }) {
  const { t } = useTranslation();
  const [version, setVersion] = useState<number>();
  const input = { params: { orderNumber: test.orderNumber }, body: { version } };

  return (
    <>
      <ReportsCard
        test={test}
        overview={overview}
        actionOn={(report) =>
          report.letterStatus !== 'withdrawn' && (
            <Button variant="quiet" onClick={() => setVersion(report.version)}>
              {t('withdraw.label')}
            </Button>
          )
        }
      />
      {version && (
        <QuestionDialog
          title={t('withdraw.question', { version })}
          confirmLabel={t('withdraw.label')}
          onConfirm={(call) => write('POST /api/staff/orders/:orderNumber/letter/withdraw', input, call)}
          onClosed={() => setVersion(undefined)}
        >
          <p>{t('withdraw.text')}</p>
        </QuestionDialog>
      )}
    </>
  );
}

export default function OfficePage() {
  const { t } = useTranslation();
  const { orderNumber = '' } = useParams();
  const test = { side: 'staff', orderNumber } as const;

  const newFinding = (
    <ButtonLink to={editorAddress(orderNumber)}>
      <Icon icon={Plus} size={18} />
      {t('editor.new')}
    </ButtonLink>
  );
  return (
    <TestPageFrame test={test} actions={(overview) => isWritable(overview) && newFinding}>
      {(overview) => {
        // While it waits for a founder, it comes first.
        const isRetesting = openRetestOf(overview) !== undefined;
        const retestCard = isUnderWay(overview) && <RetestCard overview={overview} />;

        return (
          <Stack>
            {!overview.order.startedAt && <Alert tone="info">{t('refusals.testNotStarted')}</Alert>}
            {isRetesting && retestCard}
            <TestFindings test={test} overview={overview} Actions={FounderMoves} />
            <div className={styles.pair}>
              <Stack>
                {isWritable(overview) && overview.order.status !== 'cancelled' && (
                  <NextReportCard overview={overview} />
                )}
                <IssuedReports test={test} overview={overview} />
              </Stack>
              <Stack>
                {!isRetesting && retestCard}
                <DownloadsCard {...test} />
              </Stack>
            </div>
          </Stack>
        );
      }}
    </TestPageFrame>
  );
}

import type { TestOverview } from '@brace/contract';
import { ButtonLink, Card, EmptyState, joinFacts, ProgressBar, useFormat } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';
import { Eraser, LockKeyhole } from 'lucide';
import type { ReactNode } from 'react';
import type { FindingActions } from '../findings/finding-detail.tsx';
import { Workspace } from '../findings/workspace.tsx';
import type { TestProps } from './addresses.ts';
import { SeverityCounts } from './severity.tsx';
import styles from './test.module.css';
import { isLockedOut, totalOf } from './test-queries.ts';

function Summary({ counts }: Pick<TestOverview, 'counts'>) {
  const { t } = useTranslation();
  const total = totalOf(counts, 'found');
  const done = total - totalOf(counts, 'open');
  const label = t('test.progress', { done, total });
  const byState = (['readyForRetest', 'fixed', 'riskAccepted'] as const)
    .map((state) => ({ state, count: totalOf(counts, state) }))
    .map(({ state, count }) => count > 0 && `${t(`counts.${state}`)}: ${count}`);

  return (
    <Card className={styles.summary}>
      <SeverityCounts counts={counts} />
      <div className={styles.progress}>
        <ProgressBar value={done} max={total} label={label} />
        <p className={styles.muted}>{joinFacts([label, ...byState])}</p>
      </div>
    </Card>
  );
}

export function TwoStepNotice() {
  const { t } = useTranslation();

  return (
    <Card>
      <EmptyState icon={LockKeyhole} title={t('protection.locked')} hint={t('protection.lockedHint')}>
        <ButtonLink to="/dashboard/settings">{t('protection.setUp')}</ButtonLink>
      </EmptyState>
    </Card>
  );
}

interface TestFindingsProps {
  test: TestProps;
  overview: TestOverview;
  Actions: FindingActions;
}

/** The counts and the findings, or why there are none to read. */
export function TestFindings({ test, overview, Actions }: TestFindingsProps): ReactNode {
  const { t } = useTranslation();
  const { date } = useFormat();
  const { counts, erasure } = overview;

  if (erasure) {
    const hint = t('test.erased', { name: erasure.name, date: date(erasure.at) });
    return (
      <Card>
        <EmptyState icon={Eraser} title={t('test.erasedTitle')} hint={hint} />
      </Card>
    );
  }
  return (
    <>
      {totalOf(counts, 'found') > 0 && <Summary counts={counts} />}
      {isLockedOut(overview) ? <TwoStepNotice /> : <Workspace test={test} Actions={Actions} />}
    </>
  );
}

import type { StoredReportPlan, TestOverview } from '@brace/contract';
import { Alert, Facts, write } from '@brace/shared-ui';
import { QuestionDialog, useRecord } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { Lines } from '../rules/rules-facts.tsx';
import { totalOf } from '../test/test-queries.ts';

interface IssueDialogProps {
  overview: TestOverview;
  plan: StoredReportPlan;
  onClosed: () => void;
}

export function IssueDialog({ overview: { order, reports, counts }, plan, onClosed }: IssueDialogProps) {
  const { t } = useTranslation();
  const params = { orderNumber: order.orderNumber };
  const findings = useRecord('/api/staff/orders/:orderNumber/findings', { params }).data ?? [];
  const drafts = findings.filter(({ state }) => state === 'draft').length;
  const unchecked = totalOf(counts, 'readyForRetest');

  return (
    <QuestionDialog
      title={t('issue.question')}
      confirmLabel={t('issue.confirm')}
      variant="primary"
      version={reports.length}
      onConfirm={(call, version) =>
        write('POST /api/staff/orders/:orderNumber/report', { params, body: { version } }, call)
      }
      onClosed={onClosed}
    >
      <p>{t('issue.text')}</p>
      {plan.delivers && <p>{t('issue.delivers')}</p>}
      {plan.finishesRetest && <p>{t('issue.finishesRetest')}</p>}
      {plan.scope.length > 0 ? (
        <Facts facts={[{ name: t('issue.targets'), value: <Lines lines={plan.scope} />, isLong: true }]} />
      ) : (
        <Alert tone="info">{t('issue.noScope')}</Alert>
      )}
      {!plan.summary && <Alert tone="info">{t('plan.noSummary')}</Alert>}
      {drafts > 0 && <Alert tone="info">{t('issue.drafts', { drafts })}</Alert>}
      {unchecked > 0 && <Alert tone="info">{t('issue.unchecked', { unchecked })}</Alert>}
    </QuestionDialog>
  );
}

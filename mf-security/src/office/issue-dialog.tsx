import type { StoredReportPlan, TestOverview } from '@brace/contract';
import { Alert, Facts, write } from '@brace/shared-ui';
import { QuestionDialog, useRecord } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { Lines } from '../rules/rules-facts.tsx';
import { totalOf, useRules } from '../test/test-queries.ts';

interface IssueDialogProps {
  overview: TestOverview;
  plan: StoredReportPlan;
  onClosed: () => void;
}

export function IssueDialog({ overview: { order, reports, counts }, plan, onClosed }: IssueDialogProps) {
  const { t } = useTranslation();
  const params = { orderNumber: order.orderNumber };
  const findings = useRecord('/api/staff/orders/:orderNumber/findings', { params }).data ?? [];
  const targets = useRules({ ...params, side: 'staff' }).data?.versions[0]?.targets;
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
      {targets && <Facts facts={[{ name: t('issue.targets'), value: <Lines lines={targets} />, isLong: true }]} />}
      {!plan.summary && <Alert tone="info">{t('plan.noSummary')}</Alert>}
      {drafts > 0 && <Alert tone="info">{t('issue.drafts', { drafts })}</Alert>}
      {unchecked > 0 && <Alert tone="info">{t('issue.unchecked', { unchecked })}</Alert>}
    </QuestionDialog>
  );
}

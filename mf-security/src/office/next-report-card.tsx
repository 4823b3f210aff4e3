import { locales, type StoredReportPlan, type TestOverview } from '@brace/contract';
import {
  Button,
  ButtonAnchor,
  Card,
  downloadLink,
  FormActions,
  fileUrl,
  hasDraft,
  joinFacts,
  NotLoaded,
  Stack,
  useDayFormat,
} from '@brace/shared-ui';
import { useRecord } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { useState } from 'react';
import { Markdown } from '../markdown/markdown.tsx';
import styles from '../test/test.module.css';
import { IssueDialog } from './issue-dialog.tsx';
import { PlanDialog, planFormName } from './plan-dialog.tsx';

function Plan({ overview, plan }: { overview: TestOverview; plan: StoredReportPlan }) {
  const { t } = useTranslation();
  const { dayRange } = useDayFormat();
  const { orderNumber } = overview.order;
  const [asked, setAsked] = useState<'edit' | 'issue' | undefined>(() =>
    hasDraft(planFormName(orderNumber)) ? 'edit' : undefined,
  );
  const dialog = { plan, onClosed: () => setAsked(undefined) };
  const preview = fileUrl('/api/staff/orders/:orderNumber/report-preview.pdf', { params: { orderNumber } });
  const facts = [
    t('version', { version: overview.reports.length + 1 }),
    t('test.tested', { days: dayRange(plan.testedFrom, plan.testedTo) }),
    locales[plan.language].name,
  ];

  return (
    <Stack isTight>
      <p className={styles.muted}>{joinFacts(facts)}</p>
      {plan.summary ? <Markdown>{plan.summary}</Markdown> : <p>{t('plan.noSummary')}</p>}
      <FormActions>
        <Button onClick={() => setAsked('issue')}>{t('issue.label')}</Button>
        <Button variant="secondary" onClick={() => setAsked('edit')}>
          {t('plan.edit')}
        </Button>
        <ButtonAnchor variant="quiet" {...downloadLink(preview)}>
          {t('plan.preview')}
        </ButtonAnchor>
      </FormActions>
      {asked === 'edit' && <PlanDialog {...dialog} orderNumber={orderNumber} />}
      {asked === 'issue' && <IssueDialog {...dialog} overview={overview} />}
    </Stack>
  );
}

export function NextReportCard({ overview }: { overview: TestOverview }) {
  const { t } = useTranslation();
  const query = useRecord('/api/staff/orders/:orderNumber/report', {
    params: { orderNumber: overview.order.orderNumber },
  });

  return (
    <Card title={t('plan.title')}>
      {query.data ? (
        <Plan overview={overview} plan={query.data} />
      ) : (
        <NotLoaded message={t('test.failed')} query={query} rows={2} />
      )}
    </Card>
  );
}

import type { TestOverview } from '@brace/contract';
import { ButtonLink, Card, FormActions, followMs, NotLoaded, Stack, useFormat } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';
import { RulesCard } from '../rules/rules-card.tsx';
import { findingsAddress, type TestProps } from './addresses.ts';
import { SeverityCounts } from './severity.tsx';
import styles from './test.module.css';
import { openRetestOf, totalOf, useOverview, useRules } from './test-queries.ts';

function FindingsCard({ test, overview }: { test: TestProps; overview: TestOverview }) {
  const { t } = useTranslation();
  const { date } = useFormat();
  const { counts, reports, erasure } = overview;
  const hasFindings = totalOf(counts, 'found') > 0;
  const retest = openRetestOf(overview);

  return (
    <Card title={t('test.findings')}>
      <Stack isTight>
        {hasFindings && <SeverityCounts counts={counts} />}
        {erasure && <p>{t('test.erased', { name: erasure.name, date: date(erasure.at) })}</p>}
        {!erasure && reports.length > 0 && <p>{t('test.reportReady')}</p>}
        {!erasure && reports.length === 0 && !hasFindings && <p className={styles.muted}>{t('test.nonePublished')}</p>}
        {retest && <p>{t('retest.requested', { name: retest.requestedBy, date: date(retest.requestedAt) })}</p>}
        <FormActions>
          <ButtonLink variant="secondary" to={findingsAddress(test)}>
            {t('test.open')}
          </ButtonLink>
        </FormActions>
      </Stack>
    </Card>
  );
}

/** The test on its order's page. Until it starts, its rules come first. */
export function OrderCards(test: TestProps) {
  const { t } = useTranslation();
  const overview = useOverview(test);
  const rules = useRules(test, followMs);

  if (!overview.data || !rules.data) {
    return (
      <Card>
        <NotLoaded message={t('test.failed')} query={overview.isError ? overview : rules} rows={4} />
      </Card>
    );
  }

  const { order } = overview.data;
  const cards = [
    <FindingsCard key="findings" test={test} overview={overview.data} />,
    <RulesCard key="rules" test={test} rules={rules.data} order={order} />,
  ];
  return <Stack>{order.startedAt ? cards : cards.reverse()}</Stack>;
}

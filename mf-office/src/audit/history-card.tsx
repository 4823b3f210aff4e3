import { Card } from '@brace/shared-ui';
import { Pages } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { AuditRows } from './audit-rows.tsx';
import { useAudit } from './use-audit.ts';

/** The audit trail of one record, or of everything that is one client's. */
export function HistoryCard({ filters }: { filters: { subjectId: string } | { clientId: string } }) {
  const { t } = useTranslation();

  return (
    <Card title={t('audit.history')}>
      <Pages list={useAudit(filters, 5)} empty={{ title: t('audit.empty') }}>
        {(entries) => <AuditRows entries={entries} namesSubject={'clientId' in filters} />}
      </Pages>
    </Card>
  );
}

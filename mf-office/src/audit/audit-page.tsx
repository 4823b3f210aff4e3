import { Card } from '@brace/shared-ui';
import { Pages } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { ScrollText } from 'lucide';
import { SectionHeader } from '../frame/section-header.tsx';
import { AuditRows } from './audit-rows.tsx';
import { useAudit } from './use-audit.ts';

export default function AuditPage() {
  const { t } = useTranslation();

  return (
    <>
      <SectionHeader title={t('audit.title')} />
      <Card title={t('audit.subtitle')}>
        <Pages list={useAudit()} empty={{ icon: ScrollText, title: t('audit.empty') }}>
          {(entries) => <AuditRows entries={entries} namesSubject />}
        </Pages>
      </Card>
    </>
  );
}

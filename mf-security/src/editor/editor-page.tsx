import type { TestOverview } from '@brace/contract';
import { BackLink, Heading, joinFacts } from '@brace/shared-ui';
import { LoadedRecord, useRecord } from '@brace/shared-ui/records';
import { useParams, useTranslation } from '@brace/shared-ui/runtime';
import type { ReactNode } from 'react';
import { findingsAddress } from '../test/addresses.ts';
import { TwoStepNotice } from '../test/test-findings.tsx';
import { isLockedOut, useOverview } from '../test/test-queries.ts';
import styles from './editor.module.css';
import { FindingForm } from './finding-form.tsx';

function StoredFinding({ id }: { id: string }) {
  const query = useRecord('/api/staff/findings/:id', { params: { id } });

  return (
    <LoadedRecord query={query} header={null}>
      {/* The form keeps what it opened with, so it must not open with an old copy. */}
      {(finding) => query.isFetchedAfterMount && <FindingForm orderNumber={finding.orderNumber} finding={finding} />}
    </LoadedRecord>
  );
}

export default function EditorPage() {
  const { t } = useTranslation();
  const { orderNumber = '', id = '' } = useParams();
  const test = { side: 'staff', orderNumber } as const;
  const query = useOverview(test);
  const isNew = id === 'new';
  const title = t(isNew ? 'editor.new' : 'editor.editTitle');

  function content(overview: TestOverview): ReactNode {
    if (isLockedOut(overview)) return <TwoStepNotice />;
    return isNew ? <FindingForm orderNumber={orderNumber} /> : <StoredFinding id={id} />;
  }

  return (
    <div className={styles.page}>
      <BackLink to={findingsAddress(test, isNew ? undefined : id)}>{t('finding.all')}</BackLink>
      <LoadedRecord query={query} header={<Heading title={title} />}>
        {(overview) => (
          <>
            <Heading title={title} subtitle={joinFacts([overview.order.orderNumber, overview.company])} />
            {content(overview)}
          </>
        )}
      </LoadedRecord>
    </div>
  );
}

import type { Slots } from '@brace/contract';
import { Button, Card, hasDraft, Stack } from '@brace/shared-ui';
import { useRecord } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { useState } from 'react';
import { LoadedCover } from '../cover/loaded-cover.tsx';
import { RetainerSummaries } from '../retainers/hours-meter.tsx';
import { LogTimeForm, timeFormName } from './log-time-form.tsx';
import { OfficeTime } from './office-time.tsx';

function HoursAndForm({ orderNumber }: { orderNumber: string }) {
  const query = useRecord('/api/staff/orders/:orderNumber/cover', { params: { orderNumber } });

  return (
    <LoadedCover query={query}>
      {(coverage) => (
        <>
          {coverage.retainers.length > 0 && <RetainerSummaries side="staff" retainers={coverage.retainers} />}
          <LogTimeForm on={{ orderNumber }} coverage={coverage} />
        </>
      )}
    </LoadedCover>
  );
}

/** Time is the work of a retainer. On any other order it is rare, so the form waits behind a button. */
function TimeCard({ orderNumber, isRetainer }: { orderNumber: string; isRetainer: boolean }) {
  const { t } = useTranslation();
  const [isOpen, setIsOpen] = useState(() => hasDraft(timeFormName({ orderNumber })));

  const toggle = !isRetainer && (
    <Button variant="quiet" aria-expanded={isOpen} onClick={() => setIsOpen(!isOpen)}>
      {t('time.add')}
    </Button>
  );
  return (
    <Card title={t('time.logged')} aside={toggle}>
      <Stack>
        {(isRetainer || isOpen) && <HoursAndForm orderNumber={orderNumber} />}
        <OfficeTime filters={{ orderNumber }} />
      </Stack>
    </Card>
  );
}

export default function OrderTime({ orderNumber, category, status }: Slots['office.order.panels']) {
  if (status === 'pending') return null;
  return <TimeCard key={orderNumber} orderNumber={orderNumber} isRetainer={category === 'support'} />;
}

import type { Slots } from '@brace/contract';
import { Card, Stack } from '@brace/shared-ui';
import { useRecord } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { LoadedCover } from '../cover/loaded-cover.tsx';
import { WhoPays } from '../cover/who-pays.tsx';
import { LogTimeForm } from './log-time-form.tsx';
import { OfficeTime } from './office-time.tsx';

export default function RequestTime({ requestId }: Slots['office.request.panels']) {
  const { t } = useTranslation();
  const query = useRecord('/api/staff/support-requests/:id/cover', { params: { id: requestId } });

  return (
    <Card title={t('time.andCover')}>
      <Stack>
        <LoadedCover query={query}>
          {(coverage) => (
            <>
              <WhoPays side="staff" coverage={coverage} />
              <LogTimeForm on={{ requestId }} coverage={coverage} />
            </>
          )}
        </LoadedCover>
        <OfficeTime key={requestId} filters={{ requestId }} />
      </Stack>
    </Card>
  );
}

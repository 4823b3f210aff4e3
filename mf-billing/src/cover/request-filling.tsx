import type { Slots } from '@brace/contract';
import { Card, followMs, Stack } from '@brace/shared-ui';
import { useRecord } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { ClientTime, hasTimeToShow, useClientTime } from '../time/client-time.tsx';
import { LoadedCover } from './loaded-cover.tsx';
import { WhoPays } from './who-pays.tsx';

export default function RequestCover({ requestId }: Slots['request.panels']) {
  const { t } = useTranslation();
  const query = useRecord('/api/support-requests/:id/cover', { params: { id: requestId } }, followMs);
  const time = useClientTime({ requestId });

  return (
    <Card title={t('cover.title')}>
      <Stack>
        <LoadedCover query={query}>{(coverage) => <WhoPays side="client" coverage={coverage} />}</LoadedCover>
        {hasTimeToShow(time) && <ClientTime list={time} isOnRequest />}
      </Stack>
    </Card>
  );
}

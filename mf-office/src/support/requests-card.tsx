import { Button, Card, hasDraft } from '@brace/shared-ui';
import { Pages, usePagedList } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { useState } from 'react';
import { OpenRequestDialog, type RequestOwner, requestFormName } from './open-request-dialog.tsx';
import { RequestRows } from './request-rows.tsx';

/** The support requests of an order, or of a client's company. */
export function RequestsCard({ canOpen, ...owner }: RequestOwner & { canOpen: boolean }) {
  const { clientId, orderNumber } = owner;
  const { t } = useTranslation();
  const list = usePagedList('/api/staff/support-requests', { query: orderNumber ? { orderNumber } : { clientId } }, 10);
  const [isOpening, setIsOpening] = useState(() => hasDraft(requestFormName(owner)));

  const opener = canOpen && (
    <Button variant="quiet" onClick={() => setIsOpening(true)}>
      {t('support.open.label')}
    </Button>
  );
  return (
    <Card title={t('support.title')} aside={opener}>
      <Pages list={list} empty={{ title: t('lists.none') }}>
        {(requests) => <RequestRows requests={requests} />}
      </Pages>
      {isOpening && <OpenRequestDialog {...owner} onClosed={() => setIsOpening(false)} />}
    </Card>
  );
}

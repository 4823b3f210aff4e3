import type { Order } from '@brace/contract';
import { ButtonLink, Dialog } from '@brace/shared-ui';
import { OrderFacts, progressAddress, useOrderWords } from '@brace/shared-ui/orders';
import { useTranslation } from '@brace/shared-ui/runtime';

export function OrderDialog({ order, onClosed }: { order: Order; onClosed: () => void }) {
  const { t } = useTranslation();
  const title = useOrderWords().title(order);
  // It closes at once, since a long history takes a moment to give way to the order's page.
  const action = (
    <ButtonLink to={progressAddress(order.orderNumber)} onClick={onClosed}>
      {t('history.viewProgress')}
    </ButtonLink>
  );

  return (
    <Dialog title={title} action={action} onClosed={onClosed}>
      <OrderFacts order={order} facts={['service', 'tier', 'status', 'price', 'number', 'created', 'description']} />
    </Dialog>
  );
}

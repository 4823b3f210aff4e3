import { type Delivery, warrantyDays } from '@brace/contract';
import { ConfirmDialog, errorKey, write } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';
import { refusalKey } from './refusals.ts';

export function AcceptDialog({ delivery, onClosed }: { delivery: Delivery; onClosed: () => void }) {
  const { t } = useTranslation();
  const { id, title, isFinal } = delivery;

  return (
    <ConfirmDialog
      title={t('delivery.acceptQuestion', { title })}
      confirmLabel={t('delivery.accept')}
      keepLabel={t('delivery.notYet')}
      variant="primary"
      onConfirm={(call) => write('POST /api/deliveries/:id/accept', { params: { id } }, call)}
      explainFailure={(error) => t(refusalKey(error) ?? errorKey(error))}
      onClosed={onClosed}
    >
      <p>{isFinal ? t('delivery.acceptFinalText', { days: warrantyDays }) : t('delivery.acceptText')}</p>
    </ConfirmDialog>
  );
}

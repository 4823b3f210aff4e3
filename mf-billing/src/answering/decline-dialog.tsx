import { declining, type Offer } from '@brace/contract';
import { Button, type Call, TextAreaField } from '@brace/shared-ui';
import { FormDialog, useTypedForm } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';

export const declineFormName = ({ id }: Offer) => `mf-billing.decline.${id}`;

export function DeclineButton({ onClick }: { onClick: () => void }) {
  const { t } = useTranslation();
  return (
    <Button variant="secondary" onClick={onClick}>
      {t('answer.decline')}
    </Button>
  );
}

interface DeclineDialogProps {
  offer: Offer;
  decline: (answer: { reason: string }, call: Call) => Promise<unknown>;
  onClosed: () => void;
}

export function DeclineDialog({ offer, decline, onClosed }: DeclineDialogProps) {
  const { t } = useTranslation();
  const { form, field } = useTypedForm(declining, { reason: '' });

  return (
    <FormDialog
      name={declineFormName(offer)}
      title={t('answer.declineQuestion', { number: offer.number })}
      saveLabel={t('answer.decline')}
      isDangerous
      form={form}
      save={({ values }, call) => decline(values, call)}
      onClosed={onClosed}
    >
      <TextAreaField {...field('reason')} rows={3} label={t('answer.reason')} hint={t('answer.reasonHint')} />
    </FormDialog>
  );
}

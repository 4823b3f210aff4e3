import { errorCode, errorKey } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';

const officeRefusals = [
  'editConflict',
  'forbiddenMove',
  'notAuthorised',
  'priceNotOpen',
  'orderNotInProgress',
  'orderNotStarted',
  'tooManySteps',
  'orderEnded',
  'deliveryAccepted',
  'tooManyItems',
  'accountClosed',
  'siteInUse',
  'siteCancelled',
  'ordersInProgress',
  'moneyOwed',
  'lastOwner',
  'cannotSeeMeetings',
  'consultationBooked',
  'notFound',
] as const;

export function useRefusalWords(): (error: unknown) => string {
  const { t } = useTranslation();

  return (error) => {
    const refusal = officeRefusals.find((code) => code === errorCode(error));
    return refusal ? t(`refusals.${refusal}`) : t(errorKey(error));
  };
}

import { Alert, useHydrated } from '@brace/shared-ui';
import { choiceIn, useOrderWords } from '@brace/shared-ui/orders';
import { getSiteSettings, returnAddress, useTranslation } from '@brace/shared-ui/runtime';

/** For a visitor who pressed "Order" on the price list, and finds themselves at a login form. */
export function ChosenTier() {
  const { t } = useTranslation();
  const { price } = useOrderWords();
  const choice = useHydrated() && choiceIn(new URLSearchParams(returnAddress()?.split('?')[1]));
  if (!choice) return null;

  const { category, tier } = choice;
  return (
    <Alert tone="info" detail={t('chosenTier.next')}>
      {t('chosenTier.text', {
        service: t(`ui.services.${category}`),
        tier: t(`ui.tiers.${tier}`),
        price: price(tier, getSiteSettings().prices[tier]),
      })}
    </Alert>
  );
}

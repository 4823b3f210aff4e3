import { type Category, isOrderable, type Tier, tiersByCategory } from '@brace/contract';
import { RichText } from '@brace/shared-ui';
import { useOrderWords } from '@brace/shared-ui/orders';
import { getSiteSettings, useTranslation } from '@brace/shared-ui/runtime';

/** "from $2,500": the cheapest tier of a service that can be ordered. */
export function StartingPrice({ category }: { category: Category }) {
  const { t } = useTranslation();
  const { prices } = getSiteSettings();
  const tiers: readonly Tier[] = tiersByCategory[category];
  const cheapest = tiers.filter(isOrderable).reduce((best, tier) => (prices[tier] < prices[best] ? tier : best));
  const price = useOrderWords().price(cheapest, prices[cheapest]);

  return <RichText text={t('home.offerings.from', { price })} tags={{ b: <b /> }} />;
}

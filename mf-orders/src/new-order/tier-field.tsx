import { type Category, isOrderable, type Prices, tiersByCategory } from '@brace/contract';
import { RichText, SelectField } from '@brace/shared-ui';
import { useOrderWords } from '@brace/shared-ui/orders';
import { Link, useTranslation } from '@brace/shared-ui/runtime';
import type { UseFormRegisterReturn } from 'react-hook-form';

type TierFieldProps = UseFormRegisterReturn & { category: Category; prices: Prices; error?: string };

export function TierField({ category, prices, ...field }: TierFieldProps) {
  const { t } = useTranslation();
  const words = useOrderWords();
  const emergencyNote = category === 'support' && (
    <RichText text={t('newOrder.emergency')} tags={{ link: <Link to="/contact" /> }} />
  );

  return (
    <SelectField {...field} required label={t('ui.facts.tier')} hint={emergencyNote}>
      <option value="">{t('newOrder.chooseTier')}</option>
      {tiersByCategory[category].map((tier) => (
        <option key={tier} value={tier} disabled={!isOrderable(tier)}>
          {`${t(`ui.tiers.${tier}`)} – ${words.price(tier, prices[tier])}`}
        </option>
      ))}
    </SelectField>
  );
}

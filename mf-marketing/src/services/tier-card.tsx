import { isOrderable, type Tier } from '@brace/contract';
import { ButtonAnchor, ButtonLink, Card, phoneAddress } from '@brace/shared-ui';
import { useOrderWords } from '@brace/shared-ui/orders';
import { getSiteSettings, useTranslation } from '@brace/shared-ui/runtime';
import clsx from 'clsx';
import { CheckList } from '../sections/check-list.tsx';
import styles from './tier-card.module.css';

const mostPopular: Tier = 'standard';

export function TierCard({ tier }: { tier: Tier }) {
  const { t } = useTranslation();
  const price = useOrderWords().price(tier, getSiteSettings().prices[tier]);
  const { text, features } = t(`services.tiers.${tier}`, { returnObjects: true });
  const name = t(`ui.tiers.${tier}`);
  const isPopular = tier === mostPopular;

  return (
    <Card className={clsx(styles.card, isPopular && styles.popular)}>
      <div className={styles.summary}>
        <h3 className={styles.name}>{name}</h3>
        {isPopular && <p className={styles.badge}>{t('services.popular')}</p>}
        <p className={styles.price}>{price}</p>
        <p className={styles.text}>{text}</p>
      </div>
      <CheckList items={features} />
      {isOrderable(tier) ? (
        <ButtonLink
          to={`/dashboard/new-order?tier=${tier}`}
          rel="nofollow"
          variant={isPopular ? 'primary' : 'secondary'}
          aria-label={`${t('services.order')}: ${name}`}
        >
          {t('services.order')}
        </ButtonLink>
      ) : (
        <ButtonAnchor href={phoneAddress()} variant="secondary">
          {t('services.callUs')}
        </ButtonAnchor>
      )}
    </Card>
  );
}

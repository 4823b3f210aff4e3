import { isOrderable, may, type Tier } from '@brace/contract';
import { ButtonAnchor, ButtonLink, Card, phoneAddress } from '@brace/shared-ui';
import { useOrderWords } from '@brace/shared-ui/orders';
import { getSiteSettings, useAuth, useTranslation } from '@brace/shared-ui/runtime';
import clsx from 'clsx';
import { CheckList } from '../sections/check-list.tsx';
import styles from './tier-card.module.css';

const mostPopular: Tier = 'standard';

function TierAction({ tier }: { tier: Tier }) {
  const { t } = useTranslation();
  // A visitor who registers becomes an owner.
  const mayOrder = useAuth(({ user }) => user === null || may(user, 'owner'));

  if (!isOrderable(tier)) {
    return (
      <ButtonAnchor href={phoneAddress()} variant="secondary">
        {t('services.callUs')}
      </ButtonAnchor>
    );
  }
  if (!mayOrder) return <p className={styles.text}>{t('services.ownerOrders')}</p>;

  return (
    <ButtonLink
      to={`/dashboard/new-order?tier=${tier}`}
      rel="nofollow"
      variant={tier === mostPopular ? 'primary' : 'secondary'}
      aria-label={`${t('services.order')}: ${t(`ui.tiers.${tier}`)}`}
    >
      {t('services.order')}
    </ButtonLink>
  );
}

export function TierCard({ tier }: { tier: Tier }) {
  const { t } = useTranslation();
  const price = useOrderWords().price(tier, getSiteSettings().prices[tier]);
  const { text, features } = t(`services.tiers.${tier}`, { returnObjects: true });
  const isPopular = tier === mostPopular;

  return (
    <Card className={clsx(styles.card, isPopular && styles.popular)}>
      <div className={styles.summary}>
        <h3 className={styles.name}>{t(`ui.tiers.${tier}`)}</h3>
        {isPopular && <p className={styles.badge}>{t('services.popular')}</p>}
        <p className={styles.price}>{price}</p>
        <p className={styles.text}>{text}</p>
      </div>
      <CheckList items={features} />
      <TierAction tier={tier} />
    </Card>
  );
}

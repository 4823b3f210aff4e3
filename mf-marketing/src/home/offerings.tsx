import { type Category, categories } from '@brace/contract';
import { Card, Icon, IconTile } from '@brace/shared-ui';
import { serviceIcons } from '@brace/shared-ui/orders';
import { Link, useTranslation } from '@brace/shared-ui/runtime';
import { ArrowRight } from 'lucide';
import { Reveal } from '../motion/reveal.tsx';
import { CheckList } from '../sections/check-list.tsx';
import { serviceAnchors } from '../sections/service-anchors.ts';
import { StartingPrice } from '../sections/starting-price.tsx';
import styles from './offerings.module.css';

function Offering({ category }: { category: Category }) {
  const { t } = useTranslation();
  const service = t(`ui.services.${category}`);

  return (
    <Card className={styles.card}>
      <IconTile icon={serviceIcons[category]} />
      <div className={styles.summary}>
        <h3 className={styles.title}>{service}</h3>
        <p className={styles.muted}>{t(`home.offerings.${category}.text`)}</p>
      </div>
      <CheckList items={t(`home.offerings.${category}.features`, { returnObjects: true })} />
      <div className={styles.foot}>
        <span className={styles.from}>
          <StartingPrice category={category} />
        </span>
        <Link
          to={`/services#${serviceAnchors[category]}`}
          className={styles.more}
          aria-label={`${t('home.offerings.more')}: ${service}`}
        >
          {t('home.offerings.more')}
          <Icon icon={ArrowRight} size={16} />
        </Link>
      </div>
    </Card>
  );
}

export function Offerings() {
  return (
    <ul className={styles.offerings}>
      {categories.map((category) => (
        <Reveal key={category} as="li">
          <Offering category={category} />
        </Reveal>
      ))}
    </ul>
  );
}

import { categories } from '@brace/contract';
import { Icon } from '@brace/shared-ui';
import { serviceIcons } from '@brace/shared-ui/orders';
import { Link, useTranslation } from '@brace/shared-ui/runtime';
import { ArrowDown } from 'lucide';
import { HeroRow, HeroRows } from '../sections/hero-rows.tsx';
import { serviceAnchors } from '../sections/service-anchors.ts';
import { StartingPrice } from '../sections/starting-price.tsx';
import styles from './services.module.css';

export function ServiceIndex() {
  const { t } = useTranslation();

  return (
    <HeroRows>
      {categories.map((category) => (
        <HeroRow
          key={category}
          icon={serviceIcons[category]}
          title={
            <Link to={`/services#${serviceAnchors[category]}`} className={styles.jump}>
              {t(`ui.services.${category}`)}
              <Icon icon={ArrowDown} size={18} />
            </Link>
          }
          note={<StartingPrice category={category} />}
        />
      ))}
    </HeroRows>
  );
}

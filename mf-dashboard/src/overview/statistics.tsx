import type { User } from '@brace/contract';
import { Card, IconTile, useFormat } from '@brace/shared-ui';
import { Slot, useTranslation } from '@brace/shared-ui/runtime';
import { CircleCheck, Loader, Wallet } from 'lucide';
import styles from './statistics.module.css';

export function Statistics({ activeOrders, completedOrders, totalSpent }: User['orders']['statistics']) {
  const { t } = useTranslation();
  const { money } = useFormat();
  const figures = [
    { icon: Loader, label: t('overview.activeOrders'), value: activeOrders },
    { icon: CircleCheck, label: t('overview.completedOrders'), value: completedOrders },
    {
      icon: Wallet,
      label: t('overview.totalSpent'),
      value: money(totalSpent),
      below: <Slot name="dashboard.totalSpent" />,
    },
  ];

  return (
    <div className={styles.figures}>
      {figures.map(({ icon, label, value, below }) => (
        <Card key={label} className={styles.card}>
          <dl>
            <dt className={styles.label}>{label}</dt>
            <dd className={styles.value}>{value}</dd>
          </dl>
          <IconTile icon={icon} />
          {below}
        </Card>
      ))}
    </div>
  );
}

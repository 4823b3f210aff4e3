import type { Order } from '@brace/contract';
import { useTranslation } from '@brace/shared-ui/runtime';
import type { ReactNode } from 'react';
import { IconTile } from '../components/icon.tsx';
import { LongList } from '../components/long-list.tsx';
import styles from './order-list.module.css';
import { serviceIcons } from './service-icons.ts';
import { useStatusBadge } from './status-badge.tsx';
import { useOrderWords } from './use-order-words.ts';

/** A row is drawn again only when its order or the language changes. */
interface OrderListProps<Listed> {
  orders: Listed[];
  /** Gives the link or button that opens an order. The whole row then answers to it. */
  renderOpener: (order: Listed, title: ReactNode) => ReactNode;
  /** Follows the service's name. */
  renderDetail?: (order: Listed) => ReactNode;
}

export function OrderList<Listed extends Order>({ orders, renderOpener, renderDetail }: OrderListProps<Listed>) {
  const { t } = useTranslation();
  const words = useOrderWords();
  const statusBadge = useStatusBadge();

  const row = (order: Listed) => (
    <li className={styles.row}>
      <IconTile icon={serviceIcons[order.category]} />
      <div className={styles.text}>
        <div className={styles.opener}>{renderOpener(order, <bdi>{words.title(order)}</bdi>)}</div>
        <p className={styles.detail}>
          {t(`ui.services.${order.category}`)}
          {renderDetail?.(order)}
        </p>
      </div>
      <div className={styles.figures}>
        {statusBadge(order.status)}
        <span className={styles.amount}>{words.amount(order)}</span>
      </div>
    </li>
  );

  return <LongList as="ul" className={styles.list} items={orders} keyOf={({ id }) => id} draw={row} />;
}

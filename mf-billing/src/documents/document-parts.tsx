import { may } from '@brace/contract';
import { ButtonAnchor, downloadLink, Icon, type Side } from '@brace/shared-ui';
import { orderAddress } from '@brace/shared-ui/orders';
import { Link, useAuth, useTranslation } from '@brace/shared-ui/runtime';
import { Download } from 'lucide';
import type { ReactNode } from 'react';
import styles from './documents.module.css';

export function PdfButton({ url, label }: { url: string; label?: string }) {
  const { t } = useTranslation();
  return (
    <ButtonAnchor variant="secondary" {...downloadLink(url)}>
      <Icon icon={Download} size={18} />
      {label ?? t('downloadPdf')}
    </ButtonAnchor>
  );
}

export function OrderLink({ side, orderNumber }: { side: Side; orderNumber: string }) {
  const seesOrders = useAuth(({ user }) => side === 'staff' || may(user, 'projects'));
  return seesOrders ? <Link to={orderAddress(side, orderNumber)}>{orderNumber}</Link> : orderNumber;
}

/** Running text under a small heading. */
export function Passage({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className={styles.passage}>
      <h3>{title}</h3>
      {children}
    </div>
  );
}

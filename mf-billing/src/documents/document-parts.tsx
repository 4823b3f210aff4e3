import { may } from '@brace/contract';
import { ButtonAnchor, DocumentTitle, downloadLink, Icon, PageHeader } from '@brace/shared-ui';
import { Link, useAuth, useTranslation } from '@brace/shared-ui/runtime';
import { Download } from 'lucide';
import type { ComponentProps, ReactNode } from 'react';
import { orderAddress, type Side } from '../addresses.ts';
import styles from './documents.module.css';

/** A page's heading, and the tab's title to match. */
export function Heading(header: ComponentProps<typeof PageHeader>) {
  return (
    <>
      <DocumentTitle>{header.title}</DocumentTitle>
      <PageHeader {...header} />
    </>
  );
}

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

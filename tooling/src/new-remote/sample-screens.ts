// The screens of a new remote: one for each way in which it can join the site.

const startPage = `import { Heading } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';
import type { ReactElement } from 'react';
import styles from './start-page.module.css';

export default function StartPage(): ReactElement {
  const { t } = useTranslation();

  return (
    <div className={styles.page}>
      <Heading title={t('title')} subtitle={t('subtitle')} />
    </div>
  );
}
`;

const startStyles = `.page {
  width: var(--content-width);
  margin-inline: auto;
  padding-block: var(--section-gap);
}
`;

const orderPage = `import { Heading } from '@brace/shared-ui';
import { useParams, useTranslation } from '@brace/shared-ui/runtime';

export default function OrderPage() {
  const { t } = useTranslation();
  const { orderNumber } = useParams();

  return <Heading title={t('forOrder', { orderNumber })} subtitle={t('subtitle')} />;
}
`;

const officePage = `import { Heading } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';

export default function OfficePage() {
  const { t } = useTranslation();

  return <Heading title={t('title')} subtitle={t('subtitle')} />;
}
`;

const dashboardCard = (slug: string) => `import { ButtonLink, Card } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';

export default function DashboardCard() {
  const { t } = useTranslation();

  return (
    <Card title={t('title')}>
      <ButtonLink to="/${slug}" variant="secondary">{t('open')}</ButtonLink>
    </Card>
  );
}
`;

const orderPanel = (slug: string) => `import type { Slots } from '@brace/contract';
import { ButtonLink, Card } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';

export default function OrderPanel({ orderNumber }: Slots['order.panels']) {
  const { t } = useTranslation();

  return (
    <Card title={t('forOrder', { orderNumber })}>
      <ButtonLink to={\`/dashboard/${slug}/\${orderNumber}\`} variant="secondary">{t('open')}</ButtonLink>
    </Card>
  );
}
`;

export function sampleScreens(slug: string): Record<string, string> {
  return {
    'src/start/start-page.tsx': startPage,
    'src/start/start-page.module.css': startStyles,
    'src/order/order-page.tsx': orderPage,
    'src/order/order-filling.tsx': orderPanel(slug),
    'src/dashboard/dashboard-filling.tsx': dashboardCard(slug),
    'src/office/office-page.tsx': officePage,
  };
}

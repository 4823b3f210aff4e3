import { IconTile } from '@brace/shared-ui';
import { StatusBadge, serviceIcons } from '@brace/shared-ui/orders';
import { useTranslation } from '@brace/shared-ui/runtime';
import styles from './both-ends.module.css';

const answer = JSON.stringify({ category: 'web-dev', tier: 'standard', status: 'inProgress' }, null, 2);

/** One order, as the screen shows it and as the server sends it. */
export function BothEnds() {
  const { t } = useTranslation();

  return (
    <div aria-hidden="true">
      <div className={styles.front}>
        <IconTile icon={serviceIcons['web-dev']} />
        <div className={styles.order}>
          <strong>{t('home.example.title')}</strong>
          <div className={styles.service}>{t('ui.services.web-dev')}</div>
        </div>
        <StatusBadge status="inProgress" />
      </div>
      <pre className={styles.back}>
        <span className={styles.request}>GET /orders/ORD-1001</span>
        {`\n${answer}`}
      </pre>
    </div>
  );
}

import { Card, Muted, PhoneLink, useSupportHours } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';
import styles from './support.module.css';

export function SupportHours() {
  const { t } = useTranslation();

  return (
    <Card title={t('support.hours')}>
      <p>{useSupportHours()}</p>
      <Muted>{t('support.emergency')}</Muted>
      <PhoneLink className={styles.phone} />
    </Card>
  );
}

import type { Delivery, DeliveryStatus } from '@brace/contract';
import { useTranslation } from '@brace/shared-ui/runtime';
import { ExternalLink } from 'lucide';
import { Badge, type BadgeColour } from '../components/badge.tsx';
import { Icon } from '../components/icon.tsx';
import styles from './content.module.css';
import { Content } from './content.tsx';

const colours: Record<DeliveryStatus, BadgeColour> = {
  open: 'yellow',
  accepted: 'green',
  objected: 'blue',
  replaced: 'grey',
  withdrawn: 'grey',
};

/** The business days that are left to answer an open delivery, or what became of another. */
export function DeliveryBadge({ delivery: { status, businessDaysLeft: days } }: { delivery: Delivery }) {
  const { t } = useTranslation();

  function words() {
    if (status !== 'open') return t(`ui.project.delivery.statuses.${status}`);
    if (days > 1) return t('ui.project.delivery.daysLeft', { days });
    return t(days === 1 ? 'ui.project.delivery.oneDayLeft' : 'ui.project.delivery.lastDay');
  }

  return <Badge colour={colours[status]}>{words()}</Badge>;
}

/** Its text, link and files. */
export function DeliveryContent({ delivery: { text, link, attachments } }: { delivery: Delivery }) {
  return (
    <Content text={text} attachments={attachments}>
      {link && (
        <a href={link} target="_blank" rel="noreferrer" dir="ltr" className={styles.link}>
          <Icon icon={ExternalLink} size={16} />
          {link.replace(/^https:\/\//, '')}
        </a>
      )}
    </Content>
  );
}

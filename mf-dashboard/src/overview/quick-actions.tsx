import { may } from '@brace/contract';
import { Card, Icon } from '@brace/shared-ui';
import { getSiteSettings, Link, useAuth, useTranslation } from '@brace/shared-ui/runtime';
import { CalendarDays, ChevronRight, CirclePlus, ExternalLink, type IconNode, MessageSquare } from 'lucide';
import styles from './quick-actions.module.css';

function Action({ to, icon, label }: { to: string; icon: IconNode; label: string }) {
  const isExternal = !to.startsWith('/');
  const content = (
    <>
      <Icon icon={icon} className={styles.icon} />
      <span className={styles.label}>{label}</span>
      <Icon icon={isExternal ? ExternalLink : ChevronRight} size={16} />
    </>
  );

  return (
    <li>
      {isExternal ? (
        <a href={to} target="_blank" rel="noreferrer" className={styles.action}>
          {content}
        </a>
      ) : (
        <Link to={to} className={styles.action}>
          {content}
        </Link>
      )}
    </li>
  );
}

export function QuickActions() {
  const { t } = useTranslation();
  const user = useAuth((auth) => auth.user);

  return (
    <Card title={t('overview.quickActions')} className={styles.card}>
      <ul>
        {may(user, 'owner') && (
          <Action to="/dashboard/new-order" icon={CirclePlus} label={t('overview.orderService')} />
        )}
        {may(user, 'projects') && (
          <Action
            to={getSiteSettings().schedulerUrl ?? '/dashboard/meetings'}
            icon={CalendarDays}
            label={t('overview.scheduleMeeting')}
          />
        )}
        <Action to="/contact" icon={MessageSquare} label={t('overview.contactSupport')} />
      </ul>
    </Card>
  );
}

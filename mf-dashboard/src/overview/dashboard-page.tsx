import { ButtonLink, Columns, DocumentTitle, Icon, PageHeader, Stack } from '@brace/shared-ui';
import { Slot, useAuth, useTranslation } from '@brace/shared-ui/runtime';
import { Plus } from 'lucide';
import { QuickActions } from './quick-actions.tsx';
import { RecentOrders } from './recent-orders.tsx';
import { Statistics } from './statistics.tsx';

export default function DashboardPage() {
  const { t } = useTranslation();
  const user = useAuth((auth) => auth.user);
  if (!user) return null;

  return (
    <>
      <DocumentTitle>{t('overview.title')}</DocumentTitle>
      <PageHeader
        title={t('overview.welcome', { name: user.firstName })}
        subtitle={t('overview.subtitle')}
        action={
          <ButtonLink to="/dashboard/new-order">
            <Icon icon={Plus} size={18} />
            {t('overview.newOrder')}
          </ButtonLink>
        }
      />
      <Statistics {...user.orders.statistics} />
      <Columns>
        <RecentOrders />
        <Stack>
          <QuickActions />
          <Slot name="dashboard.cards" />
        </Stack>
      </Columns>
    </>
  );
}

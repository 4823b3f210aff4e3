import { may } from '@brace/contract';
import { ButtonLink, Columns, Heading, Icon, Stack } from '@brace/shared-ui';
import { Slot, useAuth, useTranslation } from '@brace/shared-ui/runtime';
import { Plus } from 'lucide';
import { useCallback, useEffect, useState } from 'react';
import { useWaiting } from '../waiting/use-waiting.ts';
import { WaitingCard } from '../waiting/waiting-card.tsx';
import { BillingRole } from './billing-role.tsx';
import { QuickActions } from './quick-actions.tsx';
import { RecentOrders } from './recent-orders.tsx';
import { Statistics } from './statistics.tsx';

const patienceMs = 1000;

/** The rows of all remotes together. */
function useRowCount() {
  const [count, setCount] = useState(0);
  const addToCount = useCallback((rows: number) => {
    setCount((total) => total + rows);
    return () => setCount((total) => total - rows);
  }, []);
  return [count, addToCount] as const;
}

function useIsPatient(): boolean {
  const [isPatient, setIsPatient] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setIsPatient(false), patienceMs);
    return () => clearTimeout(timer);
  }, []);
  return isPatient;
}

export default function DashboardPage() {
  const { t } = useTranslation();
  const user = useAuth((auth) => auth.user);
  const waiting = useWaiting();
  const [count, addToCount] = useRowCount();
  const isPatient = useIsPatient();
  if (!user) return null;

  const seesProjects = may(user, 'projects');
  function subtitle() {
    if (count > 0) return t(count === 1 ? 'waiting.one' : 'waiting.several', { number: count });
    return t(seesProjects ? 'overview.subtitle' : 'overview.billing.subtitle');
  }

  return (
    <>
      <Heading
        tabTitle={t('overview.title')}
        title={t('overview.welcome', { name: user.firstName })}
        subtitle={subtitle()}
        action={
          may(user, 'owner') && (
            <ButtonLink to="/dashboard/new-order" variant={count > 0 ? 'secondary' : 'primary'}>
              <Icon icon={Plus} size={18} />
              {t('overview.newOrder')}
            </ButtonLink>
          )
        }
      />
      <WaitingCard query={waiting} addToCount={addToCount} holdsWhatFollows={isPatient} />
      <div>
        {seesProjects && <Statistics {...user.orders.statistics} />}
        <Columns>
          {seesProjects ? <RecentOrders /> : <BillingRole />}
          <Stack>
            <QuickActions />
            <Slot name="dashboard.cards" />
          </Stack>
        </Columns>
      </div>
    </>
  );
}

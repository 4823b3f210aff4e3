import { may } from '@brace/contract';
import { ButtonLink, Card, Heading, Icon, useRememberedFilters } from '@brace/shared-ui';
import { useAuth, useTranslation } from '@brace/shared-ui/runtime';
import { Plus } from 'lucide';
import { FilterFields } from './filter-fields.tsx';
import { OrderHistory } from './order-history.tsx';

export default function HistoryPage() {
  const { t } = useTranslation();
  const isOwner = useAuth((auth) => may(auth.user, 'owner'));
  useRememberedFilters();

  return (
    <>
      <Heading
        title={t('history.title')}
        subtitle={t(isOwner ? 'history.subtitle' : 'history.memberSubtitle')}
        action={
          isOwner && (
            <ButtonLink to="/dashboard/new-order">
              <Icon icon={Plus} size={18} />
              {t('history.newOrder')}
            </ButtonLink>
          )
        }
      />
      <Card>
        <FilterFields />
        <OrderHistory />
      </Card>
    </>
  );
}

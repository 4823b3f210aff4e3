import { fullName, type StaffClientDetail } from '@brace/contract';
import { Card, Columns, Facts, Stack, useFormat, useLanguageName } from '@brace/shared-ui';
import { Pages, usePagedList, useRecord } from '@brace/shared-ui/records';
import { Slot, useTranslation } from '@brace/shared-ui/runtime';
import { HistoryCard } from '../audit/history-card.tsx';
import { ClientMeetingsCard } from '../calendar/meeting-cards.tsx';
import { RecordPage } from '../frame/record-page.tsx';
import { SectionHeader } from '../frame/section-header.tsx';
import { OrderRows } from '../orders/order-rows.tsx';
import { RequestsCard } from '../support/requests-card.tsx';
import { AccountActions } from './account-actions.tsx';
import { ClientStatus } from './client-status.tsx';
import { CompanyCard, PeopleCard } from './company-cards.tsx';

function OrdersCard({ clientId }: { clientId: string }) {
  const { t } = useTranslation();

  return (
    <Card title={t('orders.title')}>
      <Pages list={usePagedList('/api/staff/orders', { query: { clientId } }, 10)} empty={{ title: t('lists.none') }}>
        {(orders) => <OrderRows orders={orders} />}
      </Pages>
    </Card>
  );
}

function Account({ client }: { client: StaffClientDetail }) {
  const { t } = useTranslation();
  const { date, money } = useFormat();
  const languageName = useLanguageName();

  return (
    <Card title={t('clients.account')}>
      <Stack>
        <Facts
          facts={[
            { name: t('fields.email'), value: client.email },
            {
              name: t('clients.address'),
              value: client.status === 'active' && !client.isEmailConfirmed && t('clients.unconfirmed'),
            },
            { name: t('clients.pendingEmail'), value: client.pendingEmail },
            { name: t('clients.username'), value: client.username },
            { name: t('fields.language'), value: languageName(client.language) },
            { name: t('clients.since'), value: date(client.createdAt) },
            { name: t('clients.total'), value: money(client.statistics.totalSpent) },
          ]}
        />
        {client.status !== 'closed' && <AccountActions client={client} />}
      </Stack>
    </Card>
  );
}

/** The lists are those of the client's company. */
export function Client({ id }: { id: string }) {
  return (
    <RecordPage section="clients" query={useRecord('/api/staff/clients/:id', { params: { id } })}>
      {(client) => (
        <>
          <SectionHeader
            title={fullName(client)}
            subtitle={client.company.name}
            badge={<ClientStatus status={client.status} />}
          />
          <Columns>
            <Stack>
              <OrdersCard clientId={id} />
              <RequestsCard clientId={id} canOpen={client.status !== 'closed'} />
              <ClientMeetingsCard client={client} />
              <PeopleCard client={client} />
              <Slot name="office.client.panels" clientId={id} />
            </Stack>
            <Stack>
              <Account client={client} />
              <CompanyCard client={client} />
              <HistoryCard filters={{ clientId: id }} />
            </Stack>
          </Columns>
        </>
      )}
    </RecordPage>
  );
}

import type { Reads, StaffClientDetail } from '@brace/contract';
import { Card, Columns, Facts, Stack, useFormat } from '@brace/shared-ui';
import { type ListPath, Pages, type RowOf, usePagedList, useRecord } from '@brace/shared-ui/records';
import { Slot, useTranslation } from '@brace/shared-ui/runtime';
import type { ReactNode } from 'react';
import { HistoryCard } from '../audit/history-card.tsx';
import { MeetingRows } from '../calendar/meeting-rows.tsx';
import { RecordPage } from '../frame/record-page.tsx';
import { SectionHeader } from '../frame/section-header.tsx';
import { OrderRows } from '../orders/order-rows.tsx';
import { RequestsCard } from '../support/requests-card.tsx';
import { AccountActions } from './account-actions.tsx';
import { ClientStatus } from './client-status.tsx';
import { CompanyCard, PeopleCard } from './company-cards.tsx';
import { nameOf } from './name-of.ts';
import { useLanguageName } from './use-language-name.ts';

interface OwnListProps<Path extends ListPath> {
  title: string;
  path: Path;
  input: Reads[Path]['input'];
  children: (rows: RowOf<Path>[]) => ReactNode;
}

function OwnList<Path extends ListPath>({ title, path, input, children }: OwnListProps<Path>) {
  const { t } = useTranslation();

  return (
    <Card title={title}>
      <Pages list={usePagedList(path, input, 10)} empty={{ title: t('lists.none') }}>
        {children}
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

export function Client({ id }: { id: string }) {
  const { t } = useTranslation();
  // The lists are those of the client's company.
  const ofClient = { query: { clientId: id } };

  return (
    <RecordPage section="clients" query={useRecord('/api/staff/clients/:id', { params: { id } })}>
      {(client) => (
        <>
          <SectionHeader
            title={nameOf(client)}
            subtitle={client.company.name}
            badge={<ClientStatus status={client.status} />}
          />
          <Columns>
            <Stack>
              <OwnList title={t('orders.title')} path="/api/staff/orders" input={ofClient}>
                {(orders) => <OrderRows orders={orders} />}
              </OwnList>
              <RequestsCard clientId={id} canOpen={client.status !== 'closed'} />
              <OwnList title={t('calendar.meetings')} path="/api/staff/meetings" input={ofClient}>
                {(meetings) => <MeetingRows meetings={meetings} />}
              </OwnList>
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

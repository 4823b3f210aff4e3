import { fullName } from '@brace/contract';
import { Button, FormActions, hasDraft, Icon, useFormat } from '@brace/shared-ui';
import { FilteredList, Row, useListFilters, usePagedList } from '@brace/shared-ui/records';
import { useSearchParams, useTranslation } from '@brace/shared-ui/runtime';
import { Plus, UserRound, Users } from 'lucide';
import { useState } from 'react';
import { addressOf } from '../frame/addresses.ts';
import { SectionHeader } from '../frame/section-header.tsx';
import { ExportButton } from '../lists/export-button.tsx';
import { Client } from './client.tsx';
import { ClientStatus } from './client-status.tsx';
import { InviteDialog, inviteFormName } from './invite-dialog.tsx';

function Clients() {
  const { t } = useTranslation();
  const { date } = useFormat();
  const filters = useListFilters({});
  const list = usePagedList('/api/staff/clients', { query: filters.values });
  const [isInviting, setIsInviting] = useState(() => hasDraft(inviteFormName));

  const actions = (
    <FormActions>
      <ExportButton list="clients" filters={filters.values} />
      <Button onClick={() => setIsInviting(true)}>
        <Icon icon={Plus} size={18} />
        {t('clients.invite')}
      </Button>
    </FormActions>
  );
  return (
    <>
      <SectionHeader title={t('clients.title')} action={actions} />
      <FilteredList
        list={list}
        filters={filters}
        searchHint={t('clients.searchHint')}
        empty={{ icon: Users, title: t('clients.empty') }}
      >
        {(clients) => (
          <ul>
            {clients.map((client) => (
              <Row
                key={client.id}
                icon={UserRound}
                title={fullName(client)}
                to={addressOf.client(client.id)}
                details={[client.company.name, client.email, date(client.createdAt)]}
              >
                <ClientStatus status={client.status} />
              </Row>
            ))}
          </ul>
        )}
      </FilteredList>
      {isInviting && <InviteDialog onClosed={() => setIsInviting(false)} />}
    </>
  );
}

export default function ClientsPage() {
  const id = useSearchParams()[0].get('id');
  return id ? <Client key={id} id={id} /> : <Clients />;
}

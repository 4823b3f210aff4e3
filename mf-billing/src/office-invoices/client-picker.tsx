import { fullName } from '@brace/contract';
import { Card } from '@brace/shared-ui';
import { FilterFields, Pages, Row, useListFilters, usePagedList } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { SearchX, Users } from 'lucide';

/** Leads to the same page, for the client who is chosen. */
export function ClientPicker() {
  const { t } = useTranslation();
  const filters = useListFilters({});
  const clients = usePagedList('/api/staff/clients', { query: filters.values }, 10);
  const empty = filters.isNarrowed
    ? { icon: SearchX, title: t('ui.records.noMatch') }
    : { icon: Users, title: t('draft.noClients') };

  return (
    <Card title={t('draft.chooseClient')}>
      <FilterFields filters={filters} searchHint={t('draft.clientSearchHint')} />
      <Pages list={clients} empty={empty}>
        {(rows) => (
          <ol>
            {rows.map(({ id, email, company, status, ...person }) => (
              <Row
                key={id}
                title={company.name || fullName(person)}
                to={status === 'closed' ? undefined : `/office/invoices/new?client=${id}`}
                details={[company.name && fullName(person), email || t('refusals.accountClosed')]}
              />
            ))}
          </ol>
        )}
      </Pages>
    </Card>
  );
}

import type { Company, StaffClient } from '@brace/contract';
import { Button, Card, FormActions, hasDraft, QueryError, SkeletonRows, Stack, write } from '@brace/shared-ui';
import { CompanyFacts, CompanyFields, People, staffPeopleCalls, useCompanyForm } from '@brace/shared-ui/company';
import { FormDialog, usePolledData } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { useState } from 'react';
import { addressOf } from '../frame/addresses.ts';

export function useCompanyOf({ company }: StaffClient) {
  return usePolledData('/api/staff/companies/:companyId', { params: { companyId: company.id } });
}

const formName = (companyId: string) => `mf-office.company.${companyId}`;

function DetailsDialog({ company, onClosed }: { company: Company; onClosed: () => void }) {
  const { t } = useTranslation();
  const form = useCompanyForm(company);

  return (
    <FormDialog
      name={formName(company.id)}
      title={t('clients.editCompany')}
      saveLabel={t('editing.save')}
      form={form}
      save={({ changed }, call) =>
        write('PATCH /api/staff/companies/:companyId', { params: { companyId: company.id }, body: changed }, call)
      }
      onClosed={onClosed}
    >
      <CompanyFields form={form} />
    </FormDialog>
  );
}

function Details({ company, isEditable }: { company: Company; isEditable: boolean }) {
  const { t } = useTranslation();
  const [isEditing, setIsEditing] = useState(() => hasDraft(formName(company.id)));

  return (
    <Stack>
      <CompanyFacts company={company} />
      {isEditable && (
        <FormActions>
          <Button variant="secondary" onClick={() => setIsEditing(true)}>
            {t('clients.editCompany')}
          </Button>
        </FormActions>
      )}
      {isEditing && <DetailsDialog company={company} onClosed={() => setIsEditing(false)} />}
    </Stack>
  );
}

export function CompanyCard({ client }: { client: StaffClient }) {
  const { t } = useTranslation();
  const query = useCompanyOf(client);
  const company = query.data;

  return (
    <Card title={t('ui.company.title')}>
      {company && <Details key={company.id} company={company} isEditable={client.status !== 'closed'} />}
      {query.isPending && <SkeletonRows count={2} />}
      {query.isLoadingError && <QueryError message={t('ui.company.failed')} query={query} />}
    </Card>
  );
}

/** `CompanyCard` says that the company is loading, or has failed to. */
export function PeopleCard({ client }: { client: StaffClient }) {
  const company = useCompanyOf(client).data;
  if (!company || client.status === 'closed') return null;

  return (
    <People
      company={company}
      calls={staffPeopleCalls(company.id)}
      canManage
      language={client.language}
      addressOf={(id) => (id === client.id ? undefined : addressOf.client(id))}
    />
  );
}

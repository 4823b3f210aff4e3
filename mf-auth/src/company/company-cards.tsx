import { type Company, may, type User } from '@brace/contract';
import { Card, NotLoaded, Stack, StaleNotice, write } from '@brace/shared-ui';
import {
  CompanyFacts,
  CompanyFields,
  ownPeopleCalls,
  People,
  useCompanyForm,
  useCompanyRefusal,
} from '@brace/shared-ui/company';
import { useAuth, useLanguage, useTranslation } from '@brace/shared-ui/runtime';
import { useEffect } from 'react';
import styles from '../settings/settings.module.css';
import { SettingsForm } from '../settings/settings-form.tsx';
import { useCompany } from './use-company.ts';

function DetailsForm({ company }: { company: Company }) {
  const { t } = useTranslation();
  const form = useCompanyForm(company);

  return (
    <SettingsForm
      name={`mf-auth.company.${company.id}`}
      form={form}
      save={({ changed }, call) => write('PATCH /api/company', { body: changed }, call)}
      explain={useCompanyRefusal()}
      submitLabel={t('settings.saveCompany')}
      savedMessage={t('settings.companySaved')}
    >
      <p className={styles.muted}>{t('settings.companyText')}</p>
      <CompanyFields form={form} isOwn />
    </SettingsForm>
  );
}

function Details({ company, user }: { company: Company; user: User }) {
  const { t } = useTranslation();
  if (may(user, 'billing')) return <DetailsForm key={company.id} company={company} />;

  return (
    <Stack isTight>
      <CompanyFacts company={company} />
      <p className={styles.muted}>{t('settings.companyReadOnly')}</p>
    </Stack>
  );
}

/** The menus and the guards go by the stored user, who has to hear of a new role or company. */
function useMembershipInStep(user: User, company?: Company): void {
  const refreshUser = useAuth((auth) => auth.refreshUser);
  const role = company?.members.find(({ id }) => id === user.id)?.role;
  const isBehind = company !== undefined && (company.id !== user.company?.id || role !== user.company.role);

  useEffect(() => {
    if (isBehind) void refreshUser();
  }, [isBehind, refreshUser]);
}

export function CompanyCards({ user }: { user: User }) {
  const { t } = useTranslation();
  const language = useLanguage();
  const query = useCompany();
  const company = query.data;
  useMembershipInStep(user, company);

  if (!company) {
    return (
      <Card title={t('ui.company.title')}>
        <NotLoaded message={t('ui.company.failed')} query={query} rows={4} />
      </Card>
    );
  }
  return (
    <Stack>
      <StaleNotice query={query} />
      <Card title={t('ui.company.title')}>
        <Details company={company} user={user} />
      </Card>
      <People
        company={company}
        calls={ownPeopleCalls}
        canManage={may(user, 'owner')}
        isUnconfirmed={!user.isEmailConfirmed}
        language={language}
      />
    </Stack>
  );
}

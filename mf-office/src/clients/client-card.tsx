import type { ClientReference, Language } from '@brace/contract';
import { Card, Facts, useLanguageName } from '@brace/shared-ui';
import { Link, useTranslation } from '@brace/shared-ui/runtime';
import { addressOf } from '../frame/addresses.ts';
import { ClientStatus } from './client-status.tsx';

/** Whose order or request this is. */
export function ClientCard({ client }: { client: ClientReference & { language?: Language } }) {
  const { t } = useTranslation();
  const languageName = useLanguageName();

  return (
    <Card title={t('clients.client')} aside={client.isDisabled && <ClientStatus status="disabled" />}>
      <Facts
        facts={[
          { name: t('fields.name'), value: <Link to={addressOf.client(client.id)}>{client.name}</Link> },
          { name: t('ui.company.title'), value: client.companyName },
          { name: t('fields.email'), value: client.email },
          { name: t('fields.language'), value: client.language && languageName(client.language) },
        ]}
      />
    </Card>
  );
}

import { earlierSite, type StaffClient } from '@brace/contract';
import { write } from '@brace/shared-ui';
import { FormDialog } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import { TitledTextFields } from '../editing/titled-text-fields.tsx';

export const siteFormName = (clientId: string) => `mf-office.earlierSite.${clientId}`;

export function EarlierSiteDialog({ client, onClosed }: { client: StaffClient; onClosed: () => void }) {
  const { t } = useTranslation();
  const form = useForm({ resolver: zodResolver(earlierSite) });

  return (
    <FormDialog
      name={siteFormName(client.id)}
      title={t('clients.recordSite.label')}
      saveLabel={t('editing.save')}
      form={form}
      save={({ values }, call) =>
        write('POST /api/staff/clients/:id/sites', { params: { id: client.id }, body: values }, call)
      }
      onClosed={onClosed}
    >
      <p>{t('clients.recordSite.text')}</p>
      <TitledTextFields register={form.register} errors={form.formState.errors} />
    </FormDialog>
  );
}

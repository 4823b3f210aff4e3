import { type ClientInvitation, clientInvitation } from '@brace/contract';
import { EmailField, FieldRow, TextField, write } from '@brace/shared-ui';
import { FormDialog } from '@brace/shared-ui/records';
import { useLanguage, useNavigate, useTranslation } from '@brace/shared-ui/runtime';
import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import { addressOf } from '../frame/addresses.ts';
import { LanguageField } from './language-field.tsx';

export const inviteFormName = 'mf-office.invite';

export function InviteDialog({ onClosed }: { onClosed: () => void }) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const form = useForm({ resolver: zodResolver(clientInvitation), defaultValues: { language: useLanguage() } });
  const { errors } = form.formState;

  function field(name: keyof ClientInvitation) {
    return { ...form.register(name), required: true, label: t(`fields.${name}`), error: errors[name]?.message };
  }

  return (
    <FormDialog
      name={inviteFormName}
      title={t('clients.invite')}
      saveLabel={t('clients.sendInvitation')}
      form={form}
      save={({ values }, call) => write('POST /api/staff/clients', { body: values }, call)}
      onSaved={({ id }) => navigate(addressOf.client(id))}
      onClosed={onClosed}
    >
      <p>{t('clients.inviteText')}</p>
      <FieldRow>
        <TextField {...field('firstName')} autoComplete="off" />
        <TextField {...field('lastName')} autoComplete="off" />
      </FieldRow>
      <EmailField {...field('email')} autoComplete="off" />
      <LanguageField {...field('language')} />
    </FormDialog>
  );
}

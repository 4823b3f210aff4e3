import { PasswordField } from '@brace/shared-ui/password';
import { useTranslation } from '@brace/shared-ui/runtime';
import type { UseFormRegisterReturn } from 'react-hook-form';

export function CurrentPasswordField(field: UseFormRegisterReturn<'currentPassword'> & { error?: string }) {
  const { t } = useTranslation();
  return <PasswordField {...field} autoComplete="current-password" required label={t('fields.currentPassword')} />;
}

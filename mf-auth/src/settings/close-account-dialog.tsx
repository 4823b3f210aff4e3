import { type OwnerProof, ownerProof } from '@brace/contract';
import { Alert, type Call, errorCode, NotLoaded } from '@brace/shared-ui';
import { isOnlyOwner } from '@brace/shared-ui/company';
import { useAuth, useNavigate, useTranslation } from '@brace/shared-ui/runtime';
import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import { useCompany } from '../company/use-company.ts';
import { CurrentPasswordField } from '../password/current-password-field.tsx';
import { ProofCodeField } from '../second-factor/proof-code-field.tsx';
import { closeAccount } from './account-calls.ts';
import { FormDialog } from './form-dialog.tsx';

const refusals = ['ordersInProgress', 'moneyOwed', 'lastOwner'] as const;

/** Only the last member takes the company's records along. */
function Consequences() {
  const { t } = useTranslation();
  const userId = useAuth((auth) => auth.user?.id ?? '');
  const company = useCompany();

  if (!company.data) return <NotLoaded message={t('ui.company.failed')} query={company} rows={1} />;
  if (company.data.members.length === 1) return <p>{t('settings.closeConsequences')}</p>;
  if (isOnlyOwner(company.data, userId)) return <Alert tone="info">{t('settings.lastOwner')}</Alert>;
  return <p>{t('settings.closeAsMember')}</p>;
}

export function CloseAccountDialog({ onClosed }: { onClosed: () => void }) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const logout = useAuth((auth) => auth.logout);
  const form = useForm({ resolver: zodResolver(ownerProof) });
  const { errors } = form.formState;

  async function close(proof: OwnerProof, call: Call) {
    await closeAccount(proof, call);
    void logout();
    void navigate('/login', { state: { isAccountClosed: true } });
  }

  function explain(error: unknown) {
    const refusal = refusals.find((code) => code === errorCode(error));
    return refusal && t(`settings.${refusal}`);
  }

  return (
    <FormDialog
      title={t('settings.closeQuestion')}
      submitLabel={t('settings.closeForGood')}
      closeLabel={t('settings.keepAccount')}
      isDangerous
      form={form}
      send={close}
      explain={explain}
      onClosed={onClosed}
    >
      <Consequences />
      <CurrentPasswordField {...form.register('currentPassword')} error={errors.currentPassword?.message} />
      <ProofCodeField {...form.register('totp')} error={errors.totp?.message} />
    </FormDialog>
  );
}

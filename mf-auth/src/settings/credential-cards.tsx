import { emailChange, passwordChange, type User } from '@brace/contract';
import { Card, EmailField, FieldRow } from '@brace/shared-ui';
import { generatorRules, PasswordChecklist, PasswordField } from '@brace/shared-ui/password';
import { useTranslation } from '@brace/shared-ui/runtime';
import { zodResolver } from '@hookform/resolvers/zod';
import { useState } from 'react';
import { useForm } from 'react-hook-form';
import * as z from 'zod/mini';
import { CurrentPasswordField } from '../password/current-password-field.tsx';
import { ProofCodeField } from '../second-factor/proof-code-field.tsx';
import { changeEmail, changePassword } from './account-calls.ts';
import styles from './settings.module.css';
import { SettingsForm } from './settings-form.tsx';

const passwordForm = z.extend(passwordChange, { confirmPassword: z.string() }).check(
  z.refine((typed) => typed.confirmPassword === typed.newPassword, {
    path: ['confirmPassword'],
    error: 'passwordMismatch',
  }),
);

export function EmailCard({ user: { email, pendingEmail } }: { user: User }) {
  const { t } = useTranslation();
  const form = useForm({
    resolver: zodResolver(emailChange),
    defaultValues: { email: '', currentPassword: '', totp: '' },
  });
  const { errors } = form.formState;
  const [former, setFormer] = useState(email);
  const outcome = email === former ? 'settings.emailKept' : 'settings.emailChanged';

  return (
    <Card title={t('settings.email')}>
      <SettingsForm
        name="mf-auth.email"
        form={form}
        save={({ values }, call) => {
          setFormer(email);
          return changeEmail(values, call);
        }}
        submitLabel={t('settings.changeEmail')}
        savedMessage={t(pendingEmail ? 'settings.emailPending' : outcome)}
      >
        <p className={styles.muted}>{t('settings.currentEmail', { email })}</p>
        <FieldRow>
          <EmailField {...form.register('email')} label={t('fields.newEmail')} error={errors.email?.message} />
          <CurrentPasswordField {...form.register('currentPassword')} error={errors.currentPassword?.message} />
        </FieldRow>
        <ProofCodeField {...form.register('totp')} error={errors.totp?.message} />
      </SettingsForm>
    </Card>
  );
}

export function PasswordCard({ email }: { email: string }) {
  const { t } = useTranslation();
  const form = useForm({
    resolver: zodResolver(passwordForm),
    defaultValues: { currentPassword: '', newPassword: '', confirmPassword: '', totp: '' },
  });
  const { errors } = form.formState;

  function field(name: 'newPassword' | 'confirmPassword') {
    return { ...form.register(name), required: true, label: t(`fields.${name}`), error: errors[name]?.message };
  }

  return (
    <Card title={t('fields.password')}>
      <SettingsForm
        form={form}
        save={({ values: { confirmPassword, ...change } }, call) => changePassword(change, call)}
        submitLabel={t('settings.changePassword')}
        savedMessage={t('settings.passwordChanged')}
      >
        <input hidden readOnly autoComplete="username" value={email} />
        <CurrentPasswordField {...form.register('currentPassword')} error={errors.currentPassword?.message} />
        <FieldRow>
          <PasswordField
            {...field('newPassword')}
            {...generatorRules}
            autoComplete="new-password"
            hint={<PasswordChecklist password={form.watch('newPassword')} />}
          />
          <PasswordField {...field('confirmPassword')} autoComplete="new-password" />
        </FieldRow>
        <ProofCodeField {...form.register('totp')} error={errors.totp?.message} />
      </SettingsForm>
    </Card>
  );
}

import { passwordReset, type ResetCode, resetPasswordRules as rules } from '@brace/contract';
import { BotCheckNotice, Button, errorCode, Form, retryTime, useBotCheck, useSubmit } from '@brace/shared-ui';
import { generatorRules, PasswordChecklist, PasswordField } from '@brace/shared-ui/password';
import { Link, useSearchParams, useTranslation } from '@brace/shared-ui/runtime';
import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import { AuthCard } from '../card/auth-card.tsx';
import { clearNotice, showFailure, showNotice } from '../card/auth-notice.tsx';
import { useDelayedNavigation } from '../card/use-delayed-navigation.ts';
import { PerhapsDone } from '../password/perhaps-done.tsx';
import { useNewPassword } from '../password/use-new-password.ts';
import { resetPassword } from './reset-calls.ts';
import { StartOver } from './start-over.tsx';
import { forgetCode, useCodeFromAddress } from './use-code-from-address.ts';

const successMessageMs = 2000;

function ResetForm({ code, words }: { code: ResetCode; words: 'reset' | 'welcome' }) {
  const { t } = useTranslation();
  const botCheck = useBotCheck('reset_password');
  const { leaveFor } = useDelayedNavigation(successMessageMs);
  const form = useForm({
    resolver: zodResolver(passwordReset),
    defaultValues: { ...code, newPassword: '', confirmPassword: '' },
    mode: 'onTouched',
  });
  const { register, watch, formState } = form;
  const { password, isSettled, mismatch } = useNewPassword({
    password: watch('newPassword'),
    confirmation: watch('confirmPassword'),
    hasLeftConfirmation: formState.touchedFields.confirmPassword,
    rules,
  });
  const problem = formState.errors.newPassword?.message;

  const submission = useSubmit(form, {
    leavesPage: true,
    send({ values }, call) {
      clearNotice();
      return botCheck.spend((token) => resetPassword(values, token, call));
    },
    onSent() {
      forgetCode(code);
      showNotice('success', `${words}.success`);
      leaveFor('/login');
    },
    onFailed(error) {
      const message = errorCode(error);
      if (message === 'passwordTooCommon') form.setError('newPassword', { message }, { shouldFocus: true });
      else if (message === 'invalidResetCode' && words === 'welcome' && !retryTime(error))
        showNotice('error', 'welcome.expired');
      else showFailure(error, 'resetPassword');
    },
  });

  return (
    <Form {...submission.formProps}>
      <PerhapsDone submission={submission} />
      {/* Tells a password manager whose password this is. */}
      <input hidden readOnly autoComplete="username" value={code.email} />
      <PasswordField
        {...register('newPassword')}
        {...generatorRules}
        autoComplete="new-password"
        required
        label={t('fields.newPassword')}
        hint={<PasswordChecklist password={password} rules={rules} />}
        error={problem === 'passwordTooWeak' ? t('reset.tooWeak') : problem}
      />
      <PasswordField
        {...register('confirmPassword')}
        autoComplete="new-password"
        required
        label={t('fields.confirmPassword')}
        error={mismatch}
      />
      <Button
        type="submit"
        size="large"
        disabled={!isSettled || !botCheck.isReady}
        isBusy={submission.isSending}
        busyLabel={t('ui.working')}
      >
        {t(`${words}.submit`)}
      </Button>
      <BotCheckNotice check={botCheck} />
    </Form>
  );
}

export default function ResetPasswordPage() {
  const { t } = useTranslation();
  const code = useCodeFromAddress();
  // An invitation's link leads here too, and its reader has no password to reset.
  const words = useSearchParams()[0].has('welcome') ? 'welcome' : 'reset';
  if (!code) return <StartOver />;

  return (
    <AuthCard
      title={t(`${words}.title`)}
      subtitle={t(`${words}.subtitle`, { email: code.email })}
      footer={<Link to="/forgot-password">{t(`${words}.newCode`)}</Link>}
    >
      <ResetForm code={code} words={words} />
    </AuthCard>
  );
}

import { credentials } from '@brace/contract';
import {
  Alert,
  BotCheckNotice,
  Button,
  Checkbox,
  EmailField,
  errorCode,
  Form,
  RichText,
  resumeDownload,
  useBotCheck,
  useHydrated,
  useSubmit,
} from '@brace/shared-ui';
import { PasswordField } from '@brace/shared-ui/password';
import { getSiteSettings, Link, useAuth, useLocation, useNavigate, useTranslation } from '@brace/shared-ui/runtime';
import { zodResolver } from '@hookform/resolvers/zod';
import { type KeyboardEvent, useState } from 'react';
import { useForm } from 'react-hook-form';
import { AuthCard } from '../card/auth-card.tsx';
import { clearNotice, showFailure, showNotice } from '../card/auth-notice.tsx';
import { ChosenTier } from '../card/chosen-tier.tsx';
import { CodeField } from '../second-factor/code-field.tsx';
import styles from './login-page.module.css';

const codeProblems = ['totpRequired', 'wrongTotp', 'tooManyCodes'];

/** Once the login has succeeded, the shell's guard moves on to where the visitor was going. */
export default function LoginPage() {
  const { t } = useTranslation();
  const { login, user, hasLoginEnded } = useAuth();
  const { state, search } = useLocation();
  const isHydrated = useHydrated();
  const isAccountClosed = isHydrated && state?.isAccountClosed;
  const query = new URLSearchParams(isHydrated ? search : '');
  // The server sends a browser here that has opened a file's address without a login.
  const download = query.get('download');
  // An invitation's page is public, so no guard has remembered it.
  const invitation = query.get('invitation');
  // Another remote's public page asks for the same.
  const next = query.get('next')?.match(/^\/[a-z].*/)?.[0];
  const navigate = useNavigate();
  const botCheck = useBotCheck('login');
  // No default values: they would wipe what was typed before hydration.
  const form = useForm({ resolver: zodResolver(credentials) });
  const { register } = form;
  const { errors } = form.formState;
  const [asksForCode, setAsksForCode] = useState(false);

  const submission = useSubmit(form, {
    leavesPage: true,
    send({ values }) {
      clearNotice();
      return botCheck.spend((recaptchaToken) => login({ ...values, recaptchaToken }));
    },
    onSent() {
      showNotice('success', 'login.success');
      resumeDownload(download);
      if (invitation) void navigate(`/join?${new URLSearchParams({ token: invitation })}`, { replace: true });
      else if (next) void navigate(next, { replace: true });
    },
    onFailed(error) {
      const message = errorCode(error) ?? '';
      if (!codeProblems.includes(message)) showFailure(error, 'login');
      else if (asksForCode) form.setError('totp', { message }, { shouldFocus: true });
      else askForCode();
    },
  });

  function askForCode() {
    // The code is the next step, and no mistake.
    form.clearErrors('totp');
    setAsksForCode(true);
  }

  // While the submit button is disabled, the browser ignores Enter without a word.
  function explainEarlyEnter({ key, target }: KeyboardEvent) {
    const isEarly = key === 'Enter' && target instanceof HTMLInputElement && botCheck.state === 'checking';
    if (isEarly) showNotice('error', `ui.botCheck.${getSiteSettings().botCheck.provider}.incomplete`);
  }

  return (
    <AuthCard
      title={t('login.title')}
      subtitle={<RichText text={t('login.subtitle')} tags={{ link: <Link to="/register" /> }} />}
    >
      {isAccountClosed && <Alert tone="info">{t('login.accountClosed')}</Alert>}
      {hasLoginEnded && !download && <Alert tone="info">{t('login.ended')}</Alert>}
      {download && !user && <Alert tone="info">{t('login.forDownload')}</Alert>}
      {invitation && !user && <Alert tone="info">{t('login.forInvitation')}</Alert>}
      {!user && <ChosenTier />}
      <Form {...submission.formProps} onKeyDown={explainEarlyEnter}>
        <EmailField {...register('email')} label={t('fields.email')} error={errors.email?.message} />
        <PasswordField
          {...register('password')}
          autoComplete="current-password"
          required
          label={t('fields.password')}
          error={errors.password?.message}
        />
        {asksForCode && <CodeField {...register('totp')} autoFocus error={errors.totp?.message} />}
        <div className={styles.options}>
          <Checkbox {...register('rememberMe')} label={t('login.rememberMe')} />
          <Link to="/forgot-password">{t('login.forgot')}</Link>
        </div>
        <Button
          type="submit"
          size="large"
          disabled={!botCheck.isReady}
          isBusy={submission.isSending}
          busyLabel={t('login.submitting')}
        >
          {t('login.submit')}
        </Button>
        <BotCheckNotice check={botCheck} />
      </Form>
    </AuthCard>
  );
}

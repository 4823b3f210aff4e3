import type { InvitationPreview } from '@brace/contract';
import {
  Alert,
  Button,
  ButtonLink,
  errorCode,
  isUnanswered,
  NotLoaded,
  RichText,
  SkeletonRows,
} from '@brace/shared-ui';
import { Link, useAuth, useSearchParams, useTranslation } from '@brace/shared-ui/runtime';
import { AuthCard } from '../card/auth-card.tsx';
import { showFailure, showNotice } from '../card/auth-notice.tsx';
import styles from '../settings/settings.module.css';
import { JoinButton } from './join-button.tsx';
import { NewMemberForm } from './new-member-form.tsx';
import { isLinkWrong, useInvitation } from './use-invitation.ts';

function LogInFirst({ token }: { token: string }) {
  const { t } = useTranslation();

  return (
    <>
      <p>{t('join.hasAccount')}</p>
      <ButtonLink to={`/login?${new URLSearchParams({ invitation: token })}`} size="large">
        {t('login.submit')}
      </ButtonLink>
      <p className={styles.muted}>
        <RichText text={t('join.reset')} tags={{ link: <Link to="/forgot-password" /> }} />
      </p>
    </>
  );
}

function OtherAccount({ own, email }: { own: string; email: string }) {
  const { t } = useTranslation();
  const logout = useAuth((auth) => auth.logout);

  return (
    <>
      <p>{t('join.otherAccount', { own, email })}</p>
      <Button size="large" onClick={logout}>
        {t('join.logOut')}
      </Button>
    </>
  );
}

function ToAccount() {
  const { t } = useTranslation();
  const user = useAuth((auth) => auth.user);

  return (
    <ButtonLink to={user ? '/dashboard' : '/login'} size="large">
      {t(user ? 'confirm.continue' : 'login.submit')}
    </ButtonLink>
  );
}

interface NextStepProps {
  token: string;
  invitation: InvitationPreview;
  /** The invitation is no longer what the page shows. */
  onOutdated: () => void;
}

function NextStep({ token, invitation: { email, hasAccount }, onOutdated }: NextStepProps) {
  const { user, status } = useAuth();

  function onFailed(error: unknown) {
    const code = errorCode(error);
    if (code === 'companyInUse' || code === 'logInFirst') showNotice('error', `join.refusals.${code}`);
    else if (code === 'staffAccount') showNotice('error', 'ui.company.refusals.staffAccount');
    else if (isUnanswered(error)) showNotice('error', 'join.unanswered');
    else if (!isLinkWrong(error)) showFailure(error);

    if (isLinkWrong(error) || code === 'logInFirst') onOutdated();
  }

  if (status === 'unknown') return <SkeletonRows count={1} />;
  if (user && user.email.toLowerCase() !== email.toLowerCase()) return <OtherAccount own={user.email} email={email} />;
  if (user) return <JoinButton token={token} onFailed={onFailed} />;
  if (hasAccount) return <LogInFirst token={token} />;
  return <NewMemberForm token={token} email={email} onFailed={onFailed} />;
}

/** Opening the link uses nothing up, because mail scanners open links too. */
export default function JoinPage() {
  const { t } = useTranslation();
  const token = useSearchParams()[0].get('token') ?? '';
  const query = useInvitation(token);
  const untitled = { title: t('join.invitation'), subtitle: t('join.invitationText') };

  if (token === '' || isLinkWrong(query.error)) {
    return (
      <AuthCard {...untitled}>
        <Alert tone="error">{t('join.expired')}</Alert>
        <ToAccount />
      </AuthCard>
    );
  }
  if (!query.data) {
    return (
      <AuthCard {...untitled}>
        <NotLoaded message={t('join.failed')} query={query} rows={2} />
      </AuthCard>
    );
  }

  const { companyName: company, email, role } = query.data;
  return (
    <AuthCard title={t('join.title', { company })} subtitle={t('join.subtitle', { company, email })}>
      <Alert tone="info" detail={t(`ui.company.rights.${role}`)}>
        {t('join.role', { role: t(`ui.company.roles.${role}`) })}
      </Alert>
      <NextStep token={token} invitation={query.data} onOutdated={query.refetch} />
    </AuthCard>
  );
}

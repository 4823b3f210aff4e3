import { type Acceptance, type LinkedOffer, may } from '@brace/contract';
import {
  BotCheckNotice,
  Button,
  ButtonLink,
  type Call,
  FormActions,
  RichText,
  SkeletonRows,
  Stack,
  useBotCheck,
  write,
} from '@brace/shared-ui';
import { Link, useAuth, useTranslation } from '@brace/shared-ui/runtime';
import { AcceptForm } from '../answering/accept-form.tsx';
import { DeclineButton } from '../answering/decline-dialog.tsx';

interface LinkAnswerProps {
  offer: LinkedOffer;
  token: string;
  onDecline: () => void;
}

function acceptWith(token: string) {
  return (wish: Acceptance & { password: string }, call: Call) =>
    write('POST /api/offers/accept', { body: { ...wish, token } }, call);
}

/** Logs in to the new account too, so that the lead goes straight on. */
function AcceptAsNewcomer({ offer, token, onDecline }: LinkAnswerProps) {
  const login = useAuth((auth) => auth.login);
  const botCheck = useBotCheck('login');

  async function accept(wish: Acceptance & { password: string }, call: Call) {
    const accepted = await acceptWith(token)(wish, call);
    const credentials = { email: offer.email, password: wish.password };
    // The acceptance stands all the same, and the next page's guard then asks for the login.
    await botCheck.spend((recaptchaToken) => login({ ...credentials, recaptchaToken })).catch(() => undefined);
    return accepted;
  }

  return (
    <AcceptForm offer={offer} makesAccount accept={accept} onDecline={onDecline}>
      {botCheck.state !== 'spent' && <BotCheckNotice check={botCheck} />}
    </AcceptForm>
  );
}

function loginAddress(next: string): string {
  return `/login?${new URLSearchParams({ next })}`;
}

/** What the reader has to do next depends on who is logged in. */
export function LinkAnswer(props: LinkAnswerProps) {
  const { offer, token, onDecline } = props;
  const { t } = useTranslation();
  const { user, status, logout } = useAuth();
  const isAddressee = user?.email.toLowerCase() === offer.email.toLowerCase();

  if (status === 'unknown') return <SkeletonRows count={2} />;
  if (!offer.hasAccount && (!user || isAddressee)) return <AcceptAsNewcomer {...props} />;
  if (offer.hasAccount && user?.role === 'client' && may(user, 'owner') && isAddressee) {
    return <AcceptForm offer={offer} accept={acceptWith(token)} onDecline={onDecline} />;
  }

  function reason() {
    if (!user) return <RichText text={t('answer.logInFirst')} tags={{ link: <Link to="/forgot-password" /> }} />;
    return isAddressee ? t('answer.ownersOnly') : t('answer.otherAccount', { own: user.email, email: offer.email });
  }

  return (
    <Stack>
      <p>{reason()}</p>
      <FormActions>
        {!user && (
          <ButtonLink to={loginAddress(`/offer?${new URLSearchParams({ token })}`)}>{t('answer.logIn')}</ButtonLink>
        )}
        {user && !isAddressee && <Button onClick={logout}>{t('answer.logOut')}</Button>}
        <DeclineButton onClick={onDecline} />
      </FormActions>
    </Stack>
  );
}

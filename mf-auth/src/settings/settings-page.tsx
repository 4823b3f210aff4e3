import { Button, ButtonAnchor, Card, Columns, Heading, Stack } from '@brace/shared-ui';
import { useAuth, useTranslation } from '@brace/shared-ui/runtime';
import { useEffect, useState } from 'react';
import { CompanyCards } from '../company/company-cards.tsx';
import { UnconfirmedCard } from '../confirm/unconfirmed-card.tsx';
import { SecondFactorCard } from '../second-factor/second-factor-card.tsx';
import { exportLink } from './account-calls.ts';
import { CloseAccountDialog } from './close-account-dialog.tsx';
import { EmailCard, PasswordCard } from './credential-cards.tsx';
import { ProfileCard } from './profile-card.tsx';
import { SessionsCard } from './sessions-card.tsx';
import styles from './settings.module.css';

function DataCard() {
  const { t } = useTranslation();
  return (
    <Card title={t('settings.data')}>
      <Stack isTight>
        <p className={styles.muted}>{t('settings.dataText')}</p>
        <ButtonAnchor {...exportLink} variant="secondary">
          {t('settings.download')}
        </ButtonAnchor>
      </Stack>
    </Card>
  );
}

function CloseCard() {
  const { t } = useTranslation();
  const [isAsking, setIsAsking] = useState(false);

  return (
    <Card title={t('settings.close')}>
      <Stack isTight>
        <p className={styles.muted}>{t('settings.closeText')}</p>
        <Button variant="secondary" onClick={() => setIsAsking(true)}>
          {t('settings.close')}
        </Button>
      </Stack>
      {isAsking && <CloseAccountDialog onClosed={() => setIsAsking(false)} />}
    </Card>
  );
}

export default function SettingsPage() {
  const { t } = useTranslation();
  const { user, refreshUser } = useAuth();
  useEffect(() => void refreshUser(), [refreshUser]);
  if (!user) return null;
  const awaitsLink = user.isEmailConfirmed === false || Boolean(user.pendingEmail);

  return (
    <>
      <Heading title={t('settings.title')} subtitle={t('settings.subtitle')} />
      <Columns>
        <Stack>
          {awaitsLink && <UnconfirmedCard key={user.pendingEmail ?? user.email} user={user} />}
          <ProfileCard user={user} />
          {user.role === 'client' && <CompanyCards user={user} />}
          <EmailCard user={user} />
          <PasswordCard email={user.email} />
        </Stack>
        <Stack>
          <SecondFactorCard />
          <SessionsCard />
          <DataCard />
          {user.role === 'client' && <CloseCard />}
        </Stack>
      </Columns>
    </>
  );
}

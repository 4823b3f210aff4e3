import type { SecondFactorState } from '@brace/contract';
import { Alert, Button, Card, NotLoaded, queryClient, Stack } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';
import { useState } from 'react';
import styles from '../settings/settings.module.css';
import { useSecondFactor } from './factor-calls.ts';
import { type FactorAction, FactorDialogs } from './factor-dialogs.tsx';

function actionsFor({ isEnabled, isRequired }: SecondFactorState): FactorAction[] {
  if (!isEnabled) return ['turnOn'];
  return isRequired ? ['replace', 'renew'] : ['replace', 'renew', 'turnOff'];
}

function SecondFactor() {
  const { t } = useTranslation();
  const query = useSecondFactor();
  const state = query.data;
  const [action, setAction] = useState<FactorAction>();

  if (!state) return <NotLoaded message={t('factor.failed')} query={query} rows={1} />;

  function finish() {
    setAction(undefined);
    // The list of sessions changes too.
    void queryClient.invalidateQueries();
  }

  return (
    <Stack isTight>
      <p className={styles.muted}>
        {state.isEnabled ? t('factor.onText', { left: state.recoveryCodesLeft }) : t('factor.offText')}
      </p>
      {state.isRequired && !state.isEnabled && <Alert tone="info">{t('factor.requiredText')}</Alert>}
      {/* The first button stays the same element, and so keeps the focus once the factor is on. */}
      {actionsFor(state).map((each) => (
        <Button key={each === 'replace' ? 'turnOn' : each} variant="secondary" onClick={() => setAction(each)}>
          {t(`factor.${each}`)}
        </Button>
      ))}
      {action && <FactorDialogs action={action} onClosed={finish} />}
    </Stack>
  );
}

export function SecondFactorCard() {
  const { t } = useTranslation();
  return (
    <Card title={t('factor.title')}>
      <SecondFactor />
    </Card>
  );
}

import { hasOrderEnded, may, type TestOverview } from '@brace/contract';
import { Button, ButtonLink, Card, FormActions, Stack, write } from '@brace/shared-ui';
import { QuestionDialog } from '@brace/shared-ui/records';
import { useAuth, useTranslation } from '@brace/shared-ui/runtime';
import { useState } from 'react';
import { isLockedOut, openRetestOf } from '../test/test-queries.ts';

type Question = 'require' | 'lift' | 'erase';

interface ProtectionDialogProps {
  question: Question;
  overview: TestOverview;
  onClosed: () => void;
}

function ProtectionDialog({ question, overview, onClosed }: ProtectionDialogProps) {
  const { t } = useTranslation();
  const { orderNumber } = overview.order;
  const awaitsRetest = overview.retestsLeft > 0 || openRetestOf(overview) !== undefined;
  const body = { requiresTwoStep: question === 'require' };

  return (
    <QuestionDialog
      title={t(`protection.${question}.question`)}
      confirmLabel={t(`protection.${question}.label`)}
      variant={question === 'require' ? 'primary' : 'danger'}
      onConfirm={(call) =>
        question === 'erase'
          ? write('DELETE /api/orders/:orderNumber/findings', { params: { orderNumber } }, call)
          : write('PATCH /api/company/findings-protection', { body }, call)
      }
      onClosed={onClosed}
    >
      <p>{t(`protection.${question}.text`)}</p>
      {question === 'erase' && awaitsRetest && <p>{t('protection.erase.losesRetest')}</p>}
    </QuestionDialog>
  );
}

export function ProtectionCard({ overview }: { overview: TestOverview }) {
  const { t } = useTranslation();
  const isOwner = useAuth(({ user }) => may(user, 'owner'));
  const [question, setQuestion] = useState<Question>();
  const { order, requiresTwoStep, hasTwoStep, erasure } = overview;
  const toggle = requiresTwoStep ? 'lift' : 'require';

  const ask = (asked: Question) => (
    <FormActions>
      <Button variant="secondary" onClick={() => setQuestion(asked)}>
        {t(`protection.${asked}.label`)}
      </Button>
    </FormActions>
  );
  const setUpFirst = (
    <FormActions>
      <ButtonLink variant="quiet" to="/dashboard/settings">
        {t('protection.setUpFirst')}
      </ButtonLink>
    </FormActions>
  );

  return (
    <Card title={t('protection.title')}>
      <Stack isTight>
        <p>{t(requiresTwoStep ? 'protection.required' : 'protection.optional')}</p>
        {isOwner && (hasTwoStep ? ask(toggle) : setUpFirst)}
        {!erasure && <p>{t('protection.erasable')}</p>}
        {!erasure && isOwner && hasOrderEnded(order) && !isLockedOut(overview) && ask('erase')}
      </Stack>
      {question && <ProtectionDialog question={question} overview={overview} onClosed={() => setQuestion(undefined)} />}
    </Card>
  );
}

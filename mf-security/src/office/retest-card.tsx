import type { TestOverview } from '@brace/contract';
import { Button, Card, FormActions, Stack, UserText, useFormat, write } from '@brace/shared-ui';
import { QuestionDialog } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { useState } from 'react';
import styles from '../test/test.module.css';
import { openRetestOf } from '../test/test-queries.ts';

export function RetestCard({ overview }: { overview: TestOverview }) {
  const { t } = useTranslation();
  const { date } = useFormat();
  const [asked, setAsked] = useState<'grant' | 'finish'>();
  const { order, retests, retestsLeft } = overview;
  const params = { orderNumber: order.orderNumber };
  const isOpen = openRetestOf(overview) !== undefined;
  const action = isOpen ? 'finish' : 'grant';

  return (
    <Card title={t('retest.title')}>
      <Stack isTight>
        {retests.map(({ id, requestedBy, requestedAt, message, finishedAt }) => (
          <div key={id}>
            <p>
              {t('retest.requested', { name: requestedBy, date: date(requestedAt) })}{' '}
              {finishedAt ? t('retest.finished', { date: date(finishedAt) }) : t('retest.toDo')}
            </p>
            <div className={styles.muted}>
              <UserText>{message}</UserText>
            </div>
          </div>
        ))}
        {retestsLeft > 0 && <p className={styles.muted}>{t('retest.available')}</p>}
        {(isOpen || (retestsLeft === 0 && order.status !== 'cancelled')) && (
          <FormActions>
            <Button variant="secondary" onClick={() => setAsked(action)}>
              {t(`retest.${action}.label`)}
            </Button>
          </FormActions>
        )}
      </Stack>
      {asked && (
        <QuestionDialog
          title={t(`retest.${asked}.label`)}
          confirmLabel={t(`retest.${asked}.label`)}
          variant="primary"
          onConfirm={(call) => write(`POST /api/staff/orders/:orderNumber/retest/${asked}`, { params }, call)}
          onClosed={() => setAsked(undefined)}
        >
          <p>{t(`retest.${asked}.text`)}</p>
        </QuestionDialog>
      )}
    </Card>
  );
}

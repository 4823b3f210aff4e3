import { may, type Order, type RulesVersion, type TestRules } from '@brace/contract';
import {
  Alert,
  apiOf,
  Button,
  Card,
  Disclosure,
  FormActions,
  hasDraft,
  joinFacts,
  Stack,
  useFormat,
  write,
} from '@brace/shared-ui';
import { QuestionDialog } from '@brace/shared-ui/records';
import { useAuth, useTranslation } from '@brace/shared-ui/runtime';
import { useState } from 'react';
import type { TestProps } from '../test/addresses.ts';
import styles from '../test/test.module.css';
import { RulesDialog, rulesFormName } from './rules-dialog.tsx';
import { RulesFacts } from './rules-facts.tsx';

function ConfirmedRules({ rules }: { rules: RulesVersion }) {
  const { t } = useTranslation();
  const { dateAndTime } = useFormat();
  const { version, statement, confirmedBy, confirmedAt } = rules;
  const confirmation = joinFacts([confirmedBy.name, confirmedBy.email, dateAndTime(confirmedAt)]);

  const more = [{ name: t('rules.confirmedBy', { version }), value: `${confirmation}\n${statement}`, isLong: true }];
  return <RulesFacts rules={rules} more={more} />;
}

function Versions({ versions: [current, ...earlier] }: Pick<TestRules, 'versions'>) {
  const { t } = useTranslation();
  if (!current) return null;

  return (
    <>
      <ConfirmedRules rules={current} />
      {earlier.length > 0 && (
        <Disclosure summary={t('rules.earlier')}>
          {earlier.map((rules) => (
            <div key={rules.version} className={styles.ruled}>
              <ConfirmedRules rules={rules} />
            </div>
          ))}
        </Disclosure>
      )}
    </>
  );
}

interface RulesCardProps {
  test: TestProps;
  rules: TestRules;
  order: Order;
}

export function RulesCard({ test, rules, order }: RulesCardProps) {
  const { t } = useTranslation();
  const { date } = useFormat();
  const { side } = test;
  const isOwner = useAuth(({ user }) => may(user, 'owner'));
  const [isEditing, setIsEditing] = useState(() => hasDraft(rulesFormName(test)));
  const [droppedId, setDroppedId] = useState<string>();
  const { versions } = rules;
  const isOver = order.status === 'cancelled';
  const proposal = isOver ? null : rules.proposal;
  const mayChange = !isOver && (side === 'staff' || isOwner);
  const state = versions.length > 0 ? 'confirmed' : 'none';

  const buttons = mayChange && (
    <FormActions>
      <Button
        variant={side === 'client' && (proposal || state === 'none') ? 'primary' : 'secondary'}
        onClick={() => setIsEditing(true)}
      >
        {t(`rules.open.${side}.${proposal ? 'proposed' : state}`)}
      </Button>
      {proposal && (
        <Button variant="secondary" onClick={() => setDroppedId(proposal.id)}>
          {t(`rules.drop.${side}`)}
        </Button>
      )}
    </FormActions>
  );

  return (
    <Card title={t('rules.title')}>
      <Stack isTight>
        {proposal ? (
          <>
            <Alert tone="info">
              {t('rules.proposed', { name: proposal.proposedBy, date: date(proposal.proposedAt) })}
            </Alert>
            <RulesFacts rules={proposal} before={versions[0]} />
          </>
        ) : (
          <Versions versions={versions} />
        )}
        {!proposal && state === 'none' && <p>{t(isOver ? 'rules.neverSet' : `rules.missing.${side}`)}</p>}
        {buttons}
        {!mayChange && !isOver && <p className={styles.muted}>{t('rules.ownerOnly')}</p>}
        {proposal && state === 'confirmed' && (
          <>
            <h3 className={styles.subheading}>{t('rules.holding')}</h3>
            <Versions versions={versions} />
          </>
        )}
      </Stack>
      {isEditing && <RulesDialog test={test} rules={rules} onClosed={() => setIsEditing(false)} />}
      {droppedId && (
        <QuestionDialog
          title={t(`rules.drop.${side}`)}
          confirmLabel={t(`rules.drop.${side}`)}
          onConfirm={(call) => write(`DELETE ${apiOf[side]}/rule-proposals/:id`, { params: { id: droppedId } }, call)}
          onClosed={() => setDroppedId(undefined)}
        >
          <p>{t('rules.drop.text')}</p>
        </QuestionDialog>
      )}
    </Card>
  );
}

import type { StaffOrderDetail, StepOrder, StepStatus } from '@brace/contract';
import { Button, Card, FormActions, hasDraft, Icon, ProgressBar, Stack, useSend } from '@brace/shared-ui';
import { QuestionDialog, Refusal } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { Plus } from 'lucide';
import { useState } from 'react';
import { changeStep, removeStep, reorderSteps } from './step-calls.ts';
import { StepDialog, stepFormName } from './step-dialog.tsx';
import { type Step, StepRow } from './step-row.tsx';

type Asked = { to: 'add' } | { to: 'edit' | 'remove'; step: Step };

/** What the founder wants to be so, with what they saw, never a move from wherever things are by now. */
type Wish = { step: Step; status: StepStatus } | StepOrder;

function draftedStep(orderNumber: string, steps: Step[]): Asked | undefined {
  if (hasDraft(stepFormName(orderNumber))) return { to: 'add' };
  const step = steps.find((each) => hasDraft(stepFormName(orderNumber, each)));
  return step && { to: 'edit', step };
}

export function Board({ order }: { order: StaffOrderDetail }) {
  const { t } = useTranslation();
  const { orderNumber, progress: steps } = order;
  const [asked, setAsked] = useState(() => draftedStep(orderNumber, steps));
  const moving = useSend({
    send(wish: Wish, call) {
      if ('stepIds' in wish) return reorderSteps(orderNumber, wish, call);
      return changeStep(orderNumber, wish.step, { status: wish.status, version: wish.step.version }, call);
    },
  });

  function move({ id }: Step, position: number) {
    const seenStepIds = steps.map((step) => step.id);
    moving.send({ seenStepIds, stepIds: seenStepIds.filter((each) => each !== id).toSpliced(position, 0, id) });
  }

  const done = steps.filter(({ completed }) => completed).length;
  const summary = t('ui.stepsDone', { done, total: steps.length });
  const isEditable = order.status === 'inProgress';
  const close = () => setAsked(undefined);
  const latest = (step: Step) => steps.find(({ id }) => id === step.id) ?? step;

  return (
    <Card title={t('board.title')} aside={summary}>
      <Stack>
        {steps.length > 0 && <ProgressBar value={done} max={steps.length} label={summary} />}
        <Refusal error={moving.failure} />
        <ol aria-busy={moving.isSending}>
          {steps.map((step, position) => (
            <StepRow
              key={step.id}
              step={step}
              place={{ position, count: steps.length }}
              isEditable={isEditable}
              onSetStatus={(status) => moving.send({ step, status })}
              onMove={(to) => move(step, to)}
              onAsk={(to) => setAsked({ to, step })}
            />
          ))}
        </ol>
        {isEditable && (
          <FormActions>
            <Button variant="secondary" onClick={() => setAsked({ to: 'add' })}>
              <Icon icon={Plus} size={18} />
              {t('board.add')}
            </Button>
          </FormActions>
        )}
      </Stack>
      {asked?.to === 'add' && <StepDialog orderNumber={orderNumber} onClosed={close} />}
      {asked?.to === 'edit' && <StepDialog orderNumber={orderNumber} step={latest(asked.step)} onClosed={close} />}
      {asked?.to === 'remove' && (
        <QuestionDialog
          title={t('board.removeQuestion')}
          confirmLabel={t('editing.remove')}
          onConfirm={(call) => removeStep(orderNumber, asked.step, call)}
          onClosed={close}
        >
          <p>{asked.step.title}</p>
        </QuestionDialog>
      )}
    </Card>
  );
}

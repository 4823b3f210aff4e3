import { type OrderDetail, type OrderStep, stepStatus } from '@brace/contract';
import { Card, EmptyState, Icon, ProgressBar, UserText } from '@brace/shared-ui';
import { useLanguage, useTranslation } from '@brace/shared-ui/runtime';
import { ChevronDown, CircleCheck, CircleDashed, CircleDot, ListChecks } from 'lucide';
import styles from './board.module.css';
import { emptyReason } from './empty-reason.ts';

const icons = { completed: CircleCheck, inProgress: CircleDot, notStarted: CircleDashed, notDone: CircleDashed };

/** "Feb 3", with the year if it is another. */
function shortDate(instant: string, language: string): string {
  const date = new Date(instant);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  return date.toLocaleDateString(language, { year, month: 'short', day: 'numeric' });
}

function Step({ step, hasOrderEnded }: { step: OrderStep; hasOrderEnded: boolean }) {
  const { t } = useTranslation();
  const language = useLanguage();
  // Once an order has ended, a step is either done or not.
  const status = hasOrderEnded && !step.completed ? 'notDone' : stepStatus(step);

  const row = (
    <>
      <Icon icon={icons[status]} size={22} className={styles[status]} />
      <span className={styles.title}>
        <bdi>{step.title}</bdi>
        {step.description && <Icon icon={ChevronDown} size={14} className={styles.chevron} />}
      </span>
      <span className={styles.state}>
        {step.completedAt ? (
          <>
            <span className={styles.spoken}>{t('ui.steps.completed')} </span>
            <time dateTime={step.completedAt}>{shortDate(step.completedAt, language)}</time>
          </>
        ) : (
          t(`ui.steps.${status}`)
        )}
      </span>
    </>
  );

  return (
    <li>
      {step.description ? (
        <details open={status === 'inProgress'}>
          <summary className={styles.row}>{row}</summary>
          <p className={styles.description}>
            <UserText>{step.description}</UserText>
          </p>
        </details>
      ) : (
        <div className={styles.row}>{row}</div>
      )}
    </li>
  );
}

export function Board({ order }: { order: OrderDetail }) {
  const { t } = useTranslation();
  const steps = order.progress;
  if (steps.length === 0) {
    return (
      <Card title={t('progress.board')}>
        <EmptyState icon={ListChecks} title={t('progress.noSteps')} hint={t(`progress.why.${emptyReason(order)}`)} />
      </Card>
    );
  }

  const done = steps.filter((step) => step.completed).length;
  const summary = t('ui.stepsDone', { done, total: steps.length });
  return (
    <Card title={t('progress.board')} aside={<span className={styles.summary}>{summary}</span>}>
      <ProgressBar value={done} max={steps.length} label={summary} />
      <ol className={styles.steps}>
        {steps.map((step) => (
          <Step key={step.id} step={step} hasOrderEnded={order.status !== 'inProgress'} />
        ))}
      </ol>
    </Card>
  );
}

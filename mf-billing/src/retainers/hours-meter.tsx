import type { Retainer, RetainerMonth } from '@brace/contract';
import { Muted, ProgressBar, RichText, type Side } from '@brace/shared-ui';
import { Link, useTranslation } from '@brace/shared-ui/runtime';
import { retainerAddress } from '../addresses.ts';
import { useAmounts } from '../amounts/use-amounts.ts';
import styles from './retainers.module.css';
import { useRetainerWords } from './use-retainer-words.ts';

export function HoursBar({ month }: { month: RetainerMonth }) {
  return <ProgressBar value={month.usedMinutes} max={month.includedMinutes} label={useRetainerWords().used(month)} />;
}

/** What is left of a month. Of one that is over, or used up, what was used. */
export function HoursMeter({ month, isOver }: { month: RetainerMonth; isOver: boolean }) {
  const { t } = useTranslation();
  const { time } = useAmounts();
  const extra = useRetainerWords().extra(month);
  const { usedMinutes, includedMinutes } = month;

  const included = time(includedMinutes);
  const figure =
    isOver || extra
      ? t('hours.usedFigure', { time: time(usedMinutes), included })
      : t('hours.leftFigure', { time: time(includedMinutes - usedMinutes), included });
  return (
    <div className={styles.meter}>
      <p className={styles.figure}>
        <RichText text={figure} tags={{ figure: <strong /> }} />
      </p>
      <HoursBar month={month} />
      {extra && <p>{extra}</p>}
    </div>
  );
}

/** Each with its current month, and a link to its page. */
export function RetainerSummaries({ retainers, side }: { retainers: Retainer[]; side: Side }) {
  const { outlook } = useRetainerWords();

  return (
    <div>
      {retainers.map((retainer) => (
        <div key={retainer.id} className={styles.summary}>
          <HoursMeter month={retainer} isOver={retainer.hasEnded} />
          <Muted>
            <Link to={retainerAddress(side, retainer.orderNumber)}>
              <bdi>{retainer.project}</bdi>
            </Link>
            {` · ${outlook(retainer)}`}
          </Muted>
        </div>
      ))}
    </div>
  );
}

import { type Coverage, costOf, type Retainer } from '@brace/contract';
import { Muted, RichText, type Side, useDayFormat, useFormat } from '@brace/shared-ui';
import { Link, useTranslation } from '@brace/shared-ui/runtime';
import { retainerAddress } from '../addresses.ts';
import { useAmounts } from '../amounts/use-amounts.ts';
import styles from './cover.module.css';

const lead = { lead: <strong /> };

function RetainerCover({ retainer, side }: { retainer: Retainer; side: Side }) {
  const { t } = useTranslation();
  const { money, time } = useAmounts();
  const { orderNumber, includedMinutes, usedMinutes, hasEnded } = retainer;
  const left = Math.max(0, includedMinutes - usedMinutes);
  const values = { orderNumber, left: time(left), amount: money(costOf(60, retainer)) };

  function text() {
    if (hasEnded) return t('cover.endedRetainer', values);
    return t(left > 0 ? 'cover.retainer' : 'cover.usedRetainer', values);
  }
  return (
    <p>
      <RichText text={text()} tags={{ ...lead, link: <Link to={retainerAddress(side, orderNumber)} /> }} />
    </p>
  );
}

export function EmergencyCover({ hourlyCents, dueAt }: NonNullable<Coverage['emergency']>) {
  const { t } = useTranslation();
  const { money } = useAmounts();
  const { dateAndTime } = useFormat();

  return (
    <p>
      <RichText text={t('cover.emergency', { amount: money(hourlyCents) })} tags={lead} />
      {dueAt && ` ${t('cover.answerBy', { when: dateAndTime(dueAt) })}`}
    </p>
  );
}

/** In the same words for both sides. The warranty is only for faults, so what pays for other work follows it. */
export function WhoPays({ coverage, side }: { coverage: Coverage; side: Side }) {
  const { t } = useTranslation();
  const { day } = useDayFormat();
  const { emergency, warranty, included, retainers } = coverage;
  if (emergency) return <EmergencyCover {...emergency} />;

  const paragraph = (text: string) => (
    <p>
      <RichText text={text} tags={lead} />
    </p>
  );
  return (
    <div className={styles.cover}>
      {warranty && paragraph(t('cover.warranty', { orderNumber: warranty.orderNumber, day: day(warranty.until) }))}
      {included && paragraph(t('cover.included', { orderNumber: included.orderNumber, day: day(included.until) }))}
      {(warranty || included) && retainers.length > 0 && <Muted>{t('cover.otherwise')}</Muted>}
      {retainers.map((retainer) => (
        <RetainerCover key={retainer.id} retainer={retainer} side={side} />
      ))}
      {!included && retainers.length === 0 && paragraph(t(warranty ? 'cover.otherwiseQuote' : 'cover.none'))}
    </div>
  );
}

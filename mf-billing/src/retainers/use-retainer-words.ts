import { costOf, extraMinutesOf, type Retainer, type RetainerMonth } from '@brace/contract';
import { useDayFormat } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';
import { useAmounts } from '../amounts/use-amounts.ts';

export function useRetainerWords() {
  const { t } = useTranslation();
  const { day, dayRange } = useDayFormat();
  const { money, time } = useAmounts();

  return {
    /** "March 10 – April 9, 2027" */
    period: ({ periodStart, periodEnd }: RetainerMonth) => dayRange(periodStart, periodEnd),

    used: ({ usedMinutes, includedMinutes }: RetainerMonth) =>
      t('hours.used', { used: time(usedMinutes), included: time(includedMinutes) }),

    /** Nothing while it is within its hours. */
    extra(month: RetainerMonth): string | undefined {
      const minutes = extraMinutesOf(month);
      return minutes > 0 ? t('hours.extra', { time: time(minutes), amount: money(costOf(minutes, month)) }) : undefined;
    },

    tier: ({ tier, priceCents }: Pick<RetainerMonth, 'tier' | 'priceCents'>) =>
      t('retainer.tierAtPrice', { tier: t(`ui.tiers.${tier}`), amount: money(priceCents) }),

    outlook({ renewsOn, endsOn, hasEnded }: Retainer): string {
      if (renewsOn) return t('retainer.renews', { day: day(renewsOn) });
      return t(hasEnded ? 'retainer.ended' : 'retainer.ends', { day: day(endsOn ?? '') });
    },
  };
}

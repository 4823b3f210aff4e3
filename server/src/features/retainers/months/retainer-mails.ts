import type { RetainerMonth, StaffOrder } from '@brace/contract';
import { formatCents, formatMinutes } from '@brace/contract';
import type { Database } from '../../../platform/database/open-database.ts';
import type { Act } from '../../../platform/records/act.ts';
import { dayIn } from '../../../platform/time/calendar-days.ts';
import type { OrderWords } from '../../orders/index.ts';
import { anyOrder, mailOrderFounders, mailOrderMembers, tierIn } from '../../orders/index.ts';
import { hourlyPriceIn, periodIn } from '../words/formats.ts';
import { wordsIn } from '../words/words.ts';
import { readRetainer } from './read-retainers.ts';

interface Change {
  event: 'ending' | 'resumed' | 'tier';
  day: string;
  /** Of the next month. */
  terms?: Pick<RetainerMonth, 'tier' | 'priceCents'>;
}

/** Tells the owners, and the founders too if it is an owner's doing. */
export async function mailChange(transaction: Database, order: StaffOrder, { event, day, terms }: Change, act: Act) {
  const wordsFor: OrderWords = (language) => {
    const t = wordsIn(language);
    const values = { orderNumber: order.orderNumber, day: dayIn(language, day) };
    const facts = terms && [
      { label: t('labels.tier'), value: tierIn(language, { tier: terms.tier, isCustom: false }) },
      { label: t('labels.monthlyPrice'), value: formatCents(terms.priceCents, language) },
    ];
    return { heading: t(`mail.${event}.heading`, values), paragraphs: [t(`mail.${event}.text`, values)], facts };
  };

  await mailOrderMembers(transaction, order, act, wordsFor, { right: 'owner' });
  if (act.actor?.role === 'client') await mailOrderFounders(transaction, order, act, wordsFor);
}

/** Highest first, so that an entry which passes both sends one mail. */
const toldPercents = [100, 80] as const;

/** Once a month for each mark, even if a correction has gone back under it. Catch the retainer up first. */
export async function tellOfHoursUsed(transaction: Database, orderId: string, act: Act): Promise<void> {
  const { current: month, hasEnded, orderNumber } = await readRetainer(transaction, orderId, act);
  const reached = toldPercents.find((percent) => month.usedMinutes * 100 >= month.includedMinutes * percent);
  if (hasEnded || !reached || reached <= month.toldPercent) return;

  await transaction
    .updateTable('retainerMonths')
    .set({ toldPercent: reached })
    .where((where) => where.and({ orderId, position: month.position }))
    .execute();

  await mailOrderMembers(transaction, await anyOrder(transaction, orderId), act, (language) => {
    const t = wordsIn(language);
    return {
      heading: t(reached === 100 ? 'mail.hours.all' : 'mail.hours.most', { orderNumber }),
      paragraphs: [t('mail.hours.text', { price: hourlyPriceIn(language, month) })],
      facts: [
        { label: t('labels.month'), value: periodIn(language, month.periodStart, month.periodEnd) },
        { label: t('labels.used'), value: formatMinutes(month.usedMinutes, language) },
        { label: t('labels.included'), value: formatMinutes(month.includedMinutes, language) },
      ],
    };
  });
}

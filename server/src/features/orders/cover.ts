import type { Order } from '@brace/contract';
import { includedSupport, warrantyDays } from '@brace/contract';
import { addDays, addMonths } from '../../platform/time/calendar-days.ts';

/** The last days of the warranty and of the included support, for an order that was accepted on that day. */
export function coverAfter(
  acceptedOn: string,
  order: Pick<Order, 'category' | 'tier'> & { supportDays?: number | null },
) {
  const { category, tier, supportDays } = order;
  const agreed = supportDays ? { days: supportDays } : undefined;
  const support = typeof supportDays === 'number' ? agreed : includedSupport[tier];
  const lastDayOf = (period: NonNullable<typeof support>) =>
    'days' in period ? addDays(acceptedOn, period.days) : addMonths(acceptedOn, period.months);

  return {
    // Support by the month has no result that could be faulty.
    warrantyUntil: category === 'support' ? null : addDays(acceptedOn, warrantyDays),
    supportUntil: support ? lastDayOf(support) : null,
  };
}

import type { Tier } from './catalogue.ts';

/** The terms: faults are corrected free of charge for this long after acceptance. */
export const warrantyDays = 30;

/** The support that a website's price includes, from its acceptance. */
export const includedSupport: Partial<Record<Tier, { days: number } | { months: number }>> = {
  basic: { days: 30 },
  standard: { days: 90 },
  premium: { months: 12 },
};

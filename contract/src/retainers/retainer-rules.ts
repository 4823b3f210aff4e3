import { shareOf } from '../billing/billing-rules.ts';

export const retainerTiers = ['hours5', 'hours10', 'hours20'] as const;
export type RetainerTier = (typeof retainerTiers)[number];

export const includedMinutesOf: Record<RetainerTier, number> = { hours5: 300, hours10: 600, hours20: 1200 };

/** Who pays for a time entry. Only `retainer` uses hours, and only it and `emergency` can cost anything. */
export const covers = ['warranty', 'included', 'retainer', 'emergency', 'goodwill'] as const;
export type Cover = (typeof covers)[number];

/** Of one time entry. */
export const maxMinutes = 6000;

/** A price for so many minutes, such as a tier's for its hours. */
export interface Rate {
  priceCents: number;
  includedMinutes: number;
}

export function hourlyRate(priceCents: number): Rate {
  return { priceCents, includedMinutes: 60 };
}

/** By the minute, and rounded once. */
export function costOf(minutes: number, { priceCents, includedMinutes }: Rate): number {
  return shareOf(priceCents, minutes, includedMinutes);
}

export function extraMinutesOf({ usedMinutes, includedMinutes }: { usedMinutes: number; includedMinutes: number }) {
  return Math.max(0, usedMinutes - includedMinutes);
}

import type { Language, NewLine, Rate } from '@brace/contract';
import { costOf, formatCents, formatMinutes } from '@brace/contract';
import { dayIn } from '../../../platform/time/calendar-days.ts';
import { wordsIn } from './words.ts';

export function periodIn(language: Language, from: string, to: string): string {
  return wordsIn(language)('period', { from: dayIn(language, from), to: dayIn(language, to) });
}

export function hourlyPriceIn(language: Language, rate: Rate): string {
  return formatCents(costOf(60, rate), language);
}

/**
 * Time at its rate, under what it was for. It is hours × the hourly price only where that is exact: 100 minutes are no
 * number of hours with three decimals.
 */
export function timeLine(language: Language, reason: string, minutes: number, rate: Rate): NewLine {
  const values = { time: formatMinutes(minutes, language), price: hourlyPriceIn(language, rate) };
  const description = `${reason}\n${wordsIn(language)('lines.atRate', values)}`;

  const isExact = minutes % 3 === 0 && (rate.priceCents * 60) % rate.includedMinutes === 0;
  if (isExact) return { description, quantity: minutes / 60, unitCents: costOf(60, rate) };
  return { description, quantity: 1, unitCents: costOf(minutes, rate) };
}

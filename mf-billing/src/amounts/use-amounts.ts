import { formatCents, formatMinutes, formatPercent, parseTypedNumber } from '@brace/contract';
import { useLanguage } from '@brace/shared-ui/runtime';

export function useAmounts() {
  const language = useLanguage();
  const asTyped = (value: number, minimumFractionDigits: number) =>
    value.toLocaleString(language, { useGrouping: false, minimumFractionDigits });

  /** Nothing for an empty field, and `NaN`, which every schema refuses, for what is unclear. */
  function readNumber(typed: string, decimals = 3): number | undefined {
    return typed.trim() === '' ? undefined : (parseTypedNumber(typed, language, decimals) ?? Number.NaN);
  }

  return {
    money: (cents: number) => formatCents(cents, language),
    time: (minutes: number) => formatMinutes(minutes, language),
    percent: (percent: number) => formatPercent(percent, language),
    days: (days: number) => days.toLocaleString(language, { style: 'unit', unit: 'day', unitDisplay: 'long' }),

    // What a field starts with, and what its text means.
    centsAsTyped: (cents: number) => asTyped(cents / 100, 2),
    numberAsTyped: (value: number) => asTyped(value, 0),
    readNumber,
    readPercent: (typed: string) => readNumber(typed.replace(/%\s*$/, '')) ?? 0,
    readCents(typed: string): number | undefined {
      const dollars = readNumber(typed, 2);
      return dollars === undefined ? undefined : Math.round(dollars * 100);
    },
  };
}

export type Amounts = ReturnType<typeof useAmounts>;

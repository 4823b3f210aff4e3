import type { Language } from '../site/languages.ts';

export function formatDollars(dollars: number, language: Language): string {
  return dollars.toLocaleString(language, {
    style: 'currency',
    currency: 'USD',
    currencyDisplay: 'narrowSymbol',
    minimumFractionDigits: Number.isInteger(dollars) ? 0 : 2,
  });
}

/** Always with its cents, as a bill states an amount. */
export function formatCents(cents: number, language: Language): string {
  return (cents / 100).toLocaleString(language, {
    style: 'currency',
    currency: 'USD',
    currencyDisplay: 'narrowSymbol',
  });
}

export function formatPercent(percent: number, language: Language): string {
  return (percent / 100).toLocaleString(language, { style: 'percent', maximumFractionDigits: 3 });
}

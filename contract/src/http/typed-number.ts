import type { Language } from '../site/languages.ts';

const decimalPoint = /^(?<sign>-)?(?<whole>\d+|[1-9]\d{0,2}([, ]\d{3})+)(?:\.(?<fraction>\d+))?$/;
const decimalComma = /^(?<sign>-)?(?<whole>\d+|[1-9]\d{0,2}([. ]\d{3})+)(?:,(?<fraction>\d+))?$/;

/**
 * Reads a number as the language writes it, with or without a dollar sign. Anything that could mean two
 * numbers gives nothing: as an amount, `2.500` is 2,500 in German, and in English it is refused.
 */
export function parseTypedNumber(typed: string, language: Language, maxDecimals: number): number | undefined {
  const text = typed
    .replace(/\s/g, ' ')
    .replace(/[−–]/, '-')
    .replace(/^ *(-?)(?:\$|USD) *|(?:\$|USD) *$/i, '$1')
    .trim();
  const pattern = (0.5).toLocaleString(language).includes(',') ? decimalComma : decimalPoint;
  const { sign = '', whole, fraction = '' } = pattern.exec(text)?.groups ?? {};

  if (!whole || fraction.length > maxDecimals) return undefined;
  return Number(`${sign}${whole.replace(/\D/g, '')}.${fraction || 0}`);
}

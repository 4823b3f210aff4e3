import { agreedPrice, type Language, parseTypedNumber } from '@brace/contract';

/** In dollars. Nothing for what is unclear, or no price. */
export function parsePrice(typed: string, language: Language): number | undefined {
  return agreedPrice.safeParse(parseTypedNumber(typed, language, 2)).data;
}

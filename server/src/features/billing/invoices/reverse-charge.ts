import type { Language, Party } from '@brace/contract';
import { wordsIn } from '../words/words.ts';

const europeanUnion = 'AT BE BG CY CZ DE DK EE ES FI FR GR HR HU IE IT LT LU LV MT NL PL PT RO SE SI SK'.split(' ');

/** An invoice that charges tax cannot also say that its recipient owes it. */
export function standardNote(language: Language, { country, taxId }: Party, taxPercent: number): string {
  const applies = europeanUnion.includes(country) && taxId !== '' && taxPercent === 0;
  return applies ? wordsIn(language)('sheet.reverseCharge') : '';
}

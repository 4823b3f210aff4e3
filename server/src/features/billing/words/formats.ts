import type { Language, Offer } from '@brace/contract';
import { formatCents, formatPercent } from '@brace/contract';
import { dayIn } from '../../../platform/time/calendar-days.ts';
import { wordsIn } from './words.ts';

type Sums = Pick<Offer, 'subtotalCents' | 'taxPercent' | 'taxCents'>;

/** What comes before a total, in a PDF and in a mail. Nothing where there is no tax. */
export function taxFacts(language: Language, { subtotalCents, taxPercent, taxCents }: Sums) {
  if (taxPercent === 0) return [];
  const t = wordsIn(language);
  return [
    { label: t('labels.subtotal'), value: formatCents(subtotalCents, language) },
    {
      label: t('labels.taxAt', { percent: formatPercent(taxPercent, language) }),
      value: formatCents(taxCents, language),
    },
  ];
}

/** One that is not agreed has no value. */
export function plannedFacts(language: Language, { startsOn, endsOn }: Pick<Offer, 'startsOn' | 'endsOn'>) {
  const t = wordsIn(language);
  return [
    { label: t('labels.startsOn'), value: startsOn ? dayIn(language, startsOn) : '' },
    { label: t('labels.endsOn'), value: endsOn ? dayIn(language, endsOn) : '' },
  ];
}

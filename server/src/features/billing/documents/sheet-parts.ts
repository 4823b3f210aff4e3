import type { Language, Offer, Party } from '@brace/contract';
import { formatCents } from '@brace/contract';
import { taxFacts } from '../words/formats.ts';
import { wordsIn } from '../words/words.ts';
import type { Sheet } from './sheet.ts';

type Priced = Pick<Offer, 'lines' | 'subtotalCents' | 'taxPercent' | 'taxCents' | 'totalCents'>;

export function addressOf(language: Language, { name, address, country, taxId }: Party) {
  const lines = [
    ...address.split(/\s*\n\s*/),
    country && new Intl.DisplayNames(language, { type: 'region' }).of(country),
    taxId && wordsIn(language)('sheet.taxId', { taxId }),
  ];
  return { name, lines: lines.flatMap((line) => line || []) };
}

/** The table of lines, with its sums. */
export function tableOf(language: Language, priced: Priced): Pick<Sheet, 'headings' | 'lines' | 'sums' | 'total'> {
  const t = wordsIn(language);

  return {
    headings: {
      description: t('labels.description'),
      quantity: t('labels.quantity'),
      unit: t('labels.unitPrice'),
      amount: t('labels.amount'),
    },
    lines: priced.lines.map(({ description, quantity, unitCents, amountCents }) => ({
      description,
      quantity: quantity.toLocaleString(language),
      unit: formatCents(unitCents, language),
      amount: formatCents(amountCents, language),
    })),
    sums: taxFacts(language, priced),
    total: { label: t('sheet.totalInDollars'), value: formatCents(priced.totalCents, language) },
  };
}

export const withValues = (facts: Sheet['facts']) => facts.filter(({ value }) => value !== '');
export const withText = (sections: Sheet['sections']) => sections.filter(({ text }) => text !== '');

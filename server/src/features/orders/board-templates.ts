import { type Category, type Language, languageCodes, type NewStep } from '@brace/contract';
import { wordsIn } from './words.ts';

const templates = {
  'web-dev': ['discovery', 'design', 'development', 'review', 'launch'],
  pentest: ['scoping', 'reconnaissance', 'testing', 'report', 'retest'],
  support: ['access', 'healthCheck', 'monitoring', 'care'],
} as const satisfies Record<Category, string[]>;

export const retestTitles = languageCodes.map((language) => wordsIn(language)('board.retest.title'));

/** The steps with which a board starts. They are stored as text, since founders go on to edit them. */
export function boardTemplate(category: Category, language: Language): NewStep[] {
  const t = wordsIn(language);
  return templates[category].map((step) => ({
    title: t(`board.${step}.title`),
    description: t(`board.${step}.description`),
  }));
}

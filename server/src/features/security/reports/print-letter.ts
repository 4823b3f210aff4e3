import type { Language, LetterContent } from '@brace/contract';
import { footerOf } from '../../../platform/pdf/print-document.ts';
import type { Settings } from '../../../platform/settings/settings.ts';
import { wordsIn } from '../words/words.ts';
import { commonParts, printTestDocument, testParts } from './document-parts.ts';

const template = new URL('typst/letter.typ', import.meta.url);

export function printLetter(settings: Settings, language: Language, letter: LetterContent, url: string) {
  const t = wordsIn(language);
  const { agency, company, targets } = letter;

  const data = {
    ...commonParts(language, letter),
    footer: footerOf(settings),
    title: t('letter.title'),
    statement: t('letter.statement', { agency, company }),
    scope: { heading: t('labels.scope'), targets: targets.length > 0 ? targets : [t('letter.asAgreed')] },
    results: { heading: t('letter.results'), text: t('letter.resultsText') },
    limits: t('report.limits'),
    check: { heading: t('letter.check'), text: t('letter.checkText'), url },
  };
  return printTestDocument(settings, { template, parts: [testParts], data });
}

import type { Language, LetterContent } from '@brace/contract';
import { documentPrinter } from '../../../platform/pdf/print-document.ts';
import { dayIn } from '../../../platform/time/calendar-days.ts';
import { wordsIn } from '../words/words.ts';

/** A report may take a while, so a test's documents have a queue of their own. */
export const printTestDocument = documentPrinter();

export const testParts = new URL('typst/test-parts.typ', import.meta.url);

function daysIn(language: Language, { testedFrom, testedTo }: LetterContent): string {
  const format = new Intl.DateTimeFormat(language, { dateStyle: 'long', timeZone: 'UTC' });
  return format.formatRange(new Date(testedFrom), new Date(testedTo)).replace(/\s/g, ' ');
}

/** What the report and the letter both state. */
export function commonParts(language: Language, letter: LetterContent) {
  const t = wordsIn(language);
  const columns = ['found', 'fixed', 'riskAccepted', 'open'] as const;
  const facts = [
    { label: t('labels.tested'), value: daysIn(language, letter) },
    { label: t('labels.retestedOn'), value: letter.retestedOn ? dayIn(language, letter.retestedOn) : '' },
    { label: t('labels.issuedOn'), value: dayIn(language, letter.issuedOn) },
    { label: t('labels.issuedBy'), value: letter.issuedBy },
  ];

  return {
    language,
    mark: `${letter.orderNumber} · ${t('labels.version', { version: letter.version })}`,
    company: letter.company,
    facts: facts.filter(({ value }) => value),
    counts: {
      headings: [t('labels.severity'), ...columns.map((column) => t(`counts.${column}`))],
      rows: letter.counts.map((count) => ({
        rating: { severity: count.severity, name: t(`severities.${count.severity}`) },
        numbers: columns.map((column) => count[column]),
      })),
      total: t('counts.total'),
    },
  };
}

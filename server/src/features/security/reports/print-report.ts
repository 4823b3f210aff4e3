import { setImmediate } from 'node:timers/promises';
import { findingLabel, type Language } from '@brace/contract';
import { parseMarkdown } from '@brace/contract/markdown';
import type { Dependencies } from '../../../platform/dependencies.ts';
import type { FileStore } from '../../../platform/files/file-store.ts';
import type { PdfFiles } from '../../../platform/pdf/render-pdf.ts';
import { dayIn, endOfDay } from '../../../platform/time/calendar-days.ts';
import { uploadKey } from '../../../platform/uploads/stored-uploads.ts';
import { printCopyOf } from '../findings/evidence.ts';
import { acceptanceOf, lastVerdictOf } from '../findings/read-findings.ts';
import { wordsIn } from '../words/words.ts';
import { commonParts, printTestDocument, testParts } from './document-parts.ts';
import type { ReportContent, ReportedFinding } from './report-content.ts';

const template = new URL('typst/report.typ', import.meta.url);
const parts = [testParts, new URL('typst/markdown.typ', import.meta.url)];

const imageName = (id: string) => `${id}.jpg`;

async function* imagesOf(files: FileStore, findings: ReportedFinding[]): PdfFiles {
  for (const { id } of findings.flatMap(({ evidence }) => evidence)) {
    const original = await files.read(uploadKey(id));
    if (!original) throw new Error(`${uploadKey(id)} is missing from the file store`);
    yield [imageName(id), await printCopyOf(original)];
  }
}

function printedFinding(language: Language, finding: ReportedFinding) {
  const t = wordsIn(language);
  const { number, title, target, severity, cvss, score, state, evidence } = finding;
  const label = findingLabel(number ?? 0);
  const scoreText = score?.toLocaleString(language, { minimumFractionDigits: 1 });
  const remarks = [lastVerdictOf(finding) ?? [], acceptanceOf(finding) ?? []].flat();

  return {
    label,
    title,
    rating: { severity, name: [t(`severities.${severity}`), scoreText].filter(Boolean).join(' · ') },
    state: t(`states.${state}`),
    facts: [
      { label: t('labels.target'), value: target },
      { label: t('labels.vector'), value: cvss },
    ].filter(({ value }) => value),
    description: parseMarkdown(finding.description),
    remediation: parseMarkdown(finding.remediation),
    evidence: evidence.map(({ id, width, height }, index) => {
      const caption = t('report.figure', { finding: label, number: index + 1 });
      return { file: imageName(id), width, height, caption };
    }),
    remarks: remarks.map(({ kind, name, on, note }) => ({
      isGood: kind === 'fixed',
      heading: t(`events.${kind}`, { name, day: dayIn(language, on) }),
      note,
    })),
  };
}

function scopeOf({ language, letter, rules }: ReportContent, timeZone: string) {
  const t = wordsIn(language);
  const format = new Intl.DateTimeFormat(language, {
    dateStyle: 'long',
    timeStyle: 'short',
    hourCycle: 'h23',
    timeZone,
  });
  const timeOf = (instant: string) => format.format(new Date(instant));
  // Later versions are for a re-test.
  const testEnd = endOfDay(letter.testedTo, timeZone).toISOString();
  const { exclusions = [], startsAt, endsAt } = rules.find(({ confirmedAt }) => confirmedAt <= testEnd) ?? {};
  const window = startsAt && endsAt ? [`${timeOf(startsAt)} – ${timeOf(endsAt)} (${timeZone})`] : [];

  const confirmations = rules
    .toReversed()
    .map(({ version, confirmedBy, confirmedAt }) =>
      t('report.confirmation', { version, name: confirmedBy.name, time: timeOf(confirmedAt) }),
    );
  return [
    { label: t('labels.targets'), lines: letter.targets },
    { label: t('labels.exclusions'), lines: exclusions },
    { label: t('labels.window'), lines: window },
    { label: t('labels.rules'), lines: confirmations },
  ].filter(({ lines }) => lines.length > 0);
}

export async function printReport(
  { settings, files }: Pick<Dependencies, 'settings' | 'files'>,
  content: ReportContent,
  { isPreview = false } = {},
): Promise<Buffer> {
  const { language, letter, title, summary, findings } = content;
  const t = wordsIn(language);
  const printed = [];
  for (const finding of findings) {
    printed.push(printedFinding(language, finding));
    // Parsing is synchronous, and there may be megabytes of it.
    await setImmediate();
  }

  const data = {
    ...commonParts(language, letter),
    footer: t('report.confidential', { company: letter.company }),
    watermark: isPreview ? t('states.draft') : '',
    title: t('report.title'),
    subject: title,
    words: {
      preparedFor: t('report.preparedFor'),
      handling: t('report.handling'),
      summary: t('report.summary'),
      results: t('report.results'),
      noFindings: t('report.none'),
      scope: t('labels.scope'),
      list: t('report.list'),
      findings: t('report.findings'),
      overview: [t('labels.id'), t('labels.title'), t('labels.severity'), t('columns.status'), t('report.page')],
      description: t('labels.description'),
      evidence: t('labels.evidence'),
      remediation: t('labels.remediation'),
      about: t('report.about'),
    },
    summary: parseMarkdown(summary),
    scope: scopeOf(content, settings.site.timeZone),
    about: [t('report.rating'), t('report.limits')],
    findings: printed,
  };
  // A finding quotes what a system has answered, and a client's reason cannot be edited, so no sign may stop it.
  return printTestDocument(settings, {
    template,
    parts,
    data,
    files: imagesOf(files, findings),
    spellsOutMissing: true,
  });
}

import { setImmediate } from 'node:timers/promises';
import { findingLabel, type Language, type RulesVersion } from '@brace/contract';
import { parseMarkdown } from '@brace/contract/markdown';
import type { Dependencies } from '../../../platform/dependencies.ts';
import type { FileStore } from '../../../platform/files/file-store.ts';
import type { PdfFiles } from '../../../platform/pdf/render-pdf.ts';
import { uploadKey } from '../../../platform/uploads/stored-uploads.ts';
import { dayIn } from '../../billing/index.ts';
import { printCopyOf } from '../findings/evidence.ts';
import { acceptanceOf, lastVerdictOf } from '../findings/read-findings.ts';
import { wordsIn } from '../words/words.ts';
import { commonParts, printTestDocument, testParts } from './print-letter.ts';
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

function scopeOf(language: Language, timeZone: string, rules: RulesVersion[]) {
  const t = wordsIn(language);
  const format = new Intl.DateTimeFormat(language, {
    dateStyle: 'long',
    timeStyle: 'short',
    hourCycle: 'h23',
    timeZone,
  });
  const timeOf = (instant: string) => format.format(new Date(instant));
  const { targets = [], exclusions = [], startsAt, endsAt } = rules[0] ?? {};
  const earlierTargets = new Set(rules.flatMap((each) => each.targets).filter((target) => !targets.includes(target)));

  const confirmations = rules
    .toReversed()
    .map(({ version, confirmedBy, confirmedAt }) =>
      t('report.confirmation', { version, name: confirmedBy.name, time: timeOf(confirmedAt) }),
    );
  return [
    { label: t('labels.targets'), lines: targets },
    { label: t('labels.exclusions'), lines: exclusions },
    { label: t('labels.earlierTargets'), lines: [...earlierTargets] },
    {
      label: t('labels.window'),
      lines: startsAt && endsAt ? [`${timeOf(startsAt)} – ${timeOf(endsAt)} (${timeZone})`] : [],
    },
    { label: t('labels.rules'), lines: confirmations },
  ].filter(({ lines }) => lines.length > 0);
}

export async function printReport(
  { settings, files }: Pick<Dependencies, 'settings' | 'files'>,
  { language, letter, title, summary, rules, findings }: ReportContent,
  { isPreview = false } = {},
): Promise<Buffer> {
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
    scope: scopeOf(language, settings.site.timeZone, rules),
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

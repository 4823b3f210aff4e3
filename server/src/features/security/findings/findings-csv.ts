import { type Finding, findingLabel } from '@brace/contract';
import { type Reader, timeColumn } from '../../../platform/csv/csv-export.ts';
import { type Column, type Page, writeCsv } from '../../../platform/csv/write-csv.ts';
import { unknownCursor } from '../../../platform/records/paging.ts';
import { findingsAddress } from '../records/security-mails.ts';
import { wordsIn } from '../words/words.ts';
import { acceptanceOf, lastVerdictOf } from './read-findings.ts';

/** A test has few enough to rank them in memory. */
export function pageOf(findings: Finding[], { limit = findings.length, before }: Partial<Page>): Finding[] {
  const start = before ? findings.findIndex(({ id }) => id === before) + 1 : 0;
  if (before && start === 0) throw unknownCursor();
  return findings.slice(start, start + limit);
}

export function findingsCsv(findings: Finding[], siteUrl: string, reader: Reader) {
  const t = wordsIn(reader.language);
  const columns: Column<Finding>[] = [
    [t('labels.id'), ({ number }) => findingLabel(number ?? 0)],
    [t('labels.title'), ({ title }) => title],
    [t('labels.severity'), ({ severity }) => t(`severities.${severity}`)],
    [t('labels.score'), ({ score }) => score ?? ''],
    [t('labels.vector'), ({ cvss }) => cvss],
    [t('labels.target'), ({ target }) => target],
    [t('columns.status'), ({ state }) => t(`states.${state}`)],
    [t('labels.description'), ({ description }) => description],
    [t('labels.remediation'), ({ remediation }) => remediation],
    timeColumn(t('labels.published'), ({ publishedAt }) => publishedAt, reader),
    [t('labels.acceptedBecause'), (finding) => acceptanceOf(finding)?.note ?? ''],
    [t('labels.retestedOn'), (finding) => lastVerdictOf(finding)?.on ?? ''],
    [t('labels.link'), ({ orderNumber, number }) => siteUrl + findingsAddress('client', orderNumber, number)],
  ];
  return writeCsv({ columns, readPage: async (page) => pageOf(findings, page) }, reader.separator);
}

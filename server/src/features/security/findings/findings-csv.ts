import { type Finding, findingLabel } from '@brace/contract';
import { type Reader, timeColumn } from '../../../platform/csv/csv-export.ts';
import { type Column, writeCsv } from '../../../platform/csv/write-csv.ts';
import { findingsAddress } from '../records/security-mails.ts';
import { wordsIn } from '../words/words.ts';
import { acceptanceOf, lastVerdictOf, pageOf } from './read-findings.ts';

export function findingsCsv(findings: Finding[], siteUrl: string, reader: Reader) {
  const t = wordsIn(reader.language);
  const decimalMark = reader.separator === 'comma' ? '.' : ',';
  const columns: Column<Finding>[] = [
    [t('labels.id'), ({ number }) => findingLabel(number ?? 0)],
    [t('labels.title'), ({ title }) => title],
    [t('labels.severity'), ({ severity }) => t(`severities.${severity}`)],
    [t('labels.score'), ({ score }) => score?.toFixed(1).replace('.', decimalMark) ?? ''],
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

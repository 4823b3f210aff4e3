import { staffTimeQuery, type TimeFilters } from '@brace/contract';
import type { CsvExport, Reader } from '../../../platform/csv/csv-export.ts';
import type { Column, Page } from '../../../platform/csv/write-csv.ts';
import { writeCsv } from '../../../platform/csv/write-csv.ts';
import { refuseBackwardRange } from '../../billing/index.ts';
import { wordsIn } from '../words/words.ts';
import type { TimeRecord } from './read-time.ts';
import { allTime, listTime } from './read-time.ts';

function columnsFor({ language }: Reader): Column<TimeRecord>[] {
  const t = wordsIn(language);

  return [
    [t('labels.day'), ({ workedOn }) => workedOn],
    [t('labels.client'), ({ clientName }) => clientName],
    [t('facts.order'), ({ orderNumber }) => orderNumber ?? ''],
    [t('labels.request'), ({ request }) => request?.subject ?? ''],
    // A number would get two decimals, as the hours do.
    [t('labels.minutes'), ({ minutes }) => String(minutes)],
    [t('labels.hours'), ({ minutes }) => minutes / 60],
    [t('labels.cover'), ({ cover }) => t(`covers.${cover}`)],
    [t('covers.retainer'), ({ retainerNumber }) => retainerNumber ?? ''],
    [t('labels.note'), ({ note }) => note],
    [t('labels.author'), ({ authorName }) => authorName],
    [t('labels.invoice'), ({ invoice }) => invoice?.number ?? ''],
  ];
}

export const timeExport: CsvExport<TimeFilters> = {
  name: 'time',
  query: staffTimeQuery,
  write(database, filters, reader) {
    refuseBackwardRange(filters);
    const readPage = (page: Page) => listTime(database, allTime(database), { ...filters, ...page });
    return writeCsv({ columns: columnsFor(reader), readPage }, reader.separator);
  },
};

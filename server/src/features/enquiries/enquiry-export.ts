import { enquiryQuery, type StaffEnquiry } from '@brace/contract';
import type * as z from 'zod/mini';
import { type CsvExport, personColumns, type Reader, timeColumn } from '../../platform/csv/csv-export.ts';
import { asText, type Column, type Page, writeCsv } from '../../platform/csv/write-csv.ts';
import { budgetIn } from './enquiry-mails.ts';
import { listEnquiries } from './enquiry-queries.ts';
import { wordsIn } from './words.ts';

export const enquiryExport: CsvExport<z.infer<typeof enquiryQuery>> = {
  name: 'enquiries',
  query: enquiryQuery,
  write(database, filters, reader) {
    const readPage = (page: Page) => listEnquiries(database, { ...filters, ...page });
    return writeCsv({ columns: enquiryColumns(reader), readPage }, reader.separator);
  },
};

function enquiryColumns(reader: Reader): Column<StaffEnquiry>[] {
  const t = wordsIn(reader.language);
  return [
    ...personColumns(reader),
    // As a number it would lose its leading zero.
    [t('enquiry.facts.phone'), (enquiry) => asText(enquiry.phone)],
    [t('enquiry.facts.company'), (enquiry) => enquiry.company],
    [t('facts.service'), (enquiry) => t(`enquiry.services.${enquiry.serviceType}`)],
    [t('enquiry.facts.budget'), (enquiry) => budgetIn(reader.language, enquiry)],
    [t('columns.status'), (enquiry) => t(`export.enquiryStatuses.${enquiry.status}`)],
    timeColumn(t('columns.createdAt'), (enquiry) => enquiry.createdAt, reader),
    [t('export.message'), (enquiry) => enquiry.message],
  ];
}

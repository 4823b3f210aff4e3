import { searchQuery } from '@brace/contract';
import type * as z from 'zod/mini';
import { type CsvExport, personColumns, type Reader, timeColumn } from '../../platform/csv/csv-export.ts';
import { type Column, type Page, writeCsv } from '../../platform/csv/write-csv.ts';
import { listClients, type StoredClient } from './client-queries.ts';
import { wordsIn } from './words.ts';

export const clientExport: CsvExport<z.infer<typeof searchQuery>> = {
  name: 'clients',
  query: searchQuery,
  write(database, filters, reader) {
    const readPage = (page: Page) => listClients(database, { ...filters, ...page });
    return writeCsv({ columns: clientColumns(reader), readPage }, reader.separator);
  },
};

function clientColumns(reader: Reader): Column<StoredClient>[] {
  const t = wordsIn(reader.language);
  return [
    ...personColumns(reader),
    [t('export.username'), (client) => client.username],
    [t('columns.status'), (client) => t(`export.clientStatuses.${client.status}`)],
    timeColumn(t('columns.createdAt'), (client) => client.createdAt, reader),
    [t('facts.company'), (client) => client.company.name],
    [t('company.role'), (client) => t(`export.roles.${client.company.role}`)],
  ];
}

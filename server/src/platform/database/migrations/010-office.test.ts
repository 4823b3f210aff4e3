import { join } from 'node:path';
import { CamelCasePlugin, Kysely, sql } from 'kysely';
import { describe, expect, it, onTestFinished } from 'vitest';
import { listClients } from '../../../features/clients/client-queries.ts';
import { listEnquiries } from '../../../features/enquiries/enquiry-queries.ts';
import { listAllOrders } from '../../../features/orders/staff-order-queries.ts';
import { listAllRequests } from '../../../features/support/staff-support-queries.ts';
import { supportInbox } from '../../../features/support/support-inbox.ts';
import { readInbox } from '../../../overviews/inbox/inbox-routes.ts';
import { createTestLocation } from '../../../testing/test-database.ts';
import { migrate } from '../migrate.ts';
import { postgresDialect } from '../postgres-dialect.ts';
import { sqliteDialect } from '../sqlite-dialect.ts';
import { office } from './010-office.ts';
import { migrations } from './index.ts';

const at = (hour) => `2027-03-01T${hour}:00:00.000Z`;

const earlierRecords = [
  `insert into users values ('u', 'Иван', 'Петров', 'i@example.com', 'i@example.com', 'ivan', 'ivan', null, 'client', 'bg', '${at(10)}', null)`,
  `insert into orders values ('o', 1001, 'u', 'web-dev', 'basic', 'Магазин', '', 'completed', 100, '${at(10)}', '${at(10)}', null, null)`,
  `insert into enquiries values ('e', 'Мария', 'Иванова', 'm@example.com', '', '', 'other', null, 'Hello', 'bg', 'closed', '${at(10)}')`,
  `insert into support_requests values ('r', 'u', null, 'Грешка', 'general', 'high', 'open', '${at(10)}', '${at(13)}')`,
  ...['client', 'staff', 'client', 'client'].map(
    (author, index) =>
      `insert into support_messages values ('${index}', 'r', ${index}, '${author}', '', '', '${at(10 + index)}')`,
  ),
];

describe('upgrading to the office', () => {
  it("makes earlier records searchable, and gives waiting requests their due time in the agency's zone", async () => {
    const { dataDir, databaseUrl } = await createTestLocation();
    const dialect = databaseUrl ? postgresDialect(databaseUrl) : sqliteDialect(join(dataDir, 'portal.db'));
    const database = new Kysely({ dialect, plugins: [new CamelCasePlugin()] });
    onTestFinished(() => database.destroy());
    await migrate(database, migrations.slice(0, migrations.indexOf(office)));
    for (const statement of earlierRecords) await sql.raw(statement).execute(database);

    await migrate(database, migrations, 'Europe/Sofia');

    expect(await listClients(database, { search: 'иван' })).toHaveLength(1);
    expect(await listAllOrders(database, { search: 'магазин 1001' })).toHaveLength(1);
    expect(await listEnquiries(database, { search: 'мария' })).toHaveLength(1);
    expect(await listAllRequests(database, { search: 'грешка' })).toHaveLength(1);
    expect(await readInbox(database, supportInbox, {})).toMatchObject([
      { isUrgent: true, waitingSince: at(12), dueAt: at(16) },
    ]);
  });
});

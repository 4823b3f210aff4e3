import { randomUUID } from 'node:crypto';
import { categories, type OrderStatus, orderStatuses, tiersByCategory } from '@brace/contract';
import type { Insertable } from 'kysely';
import { orderSearchText } from '../features/orders/order-values.ts';
import { identityColumns } from '../identity/accounts/accounts.ts';
import type { Database } from '../platform/database/open-database.ts';
import type { Tables } from '../platform/database/tables.ts';
import { minuteMs } from '../platform/time/clock.ts';

const ordersPerClient = 10;
// Both databases limit the values in one statement.
const batchSize = 1000;

/** Adds orders of every status and service, a minute apart up to now, and a client for each ten. Nobody is mailed. */
export function seedOrders(database: Database, count: number, now = new Date()): Promise<void> {
  return database.transaction().execute(async (transaction) => {
    const first = await takeNumbers(transaction, 'orders', count);
    const clients: ReturnType<typeof sampleClient>[] = [];
    const orders = Array.from({ length: count }, (_, index) => {
      const createdAt = new Date(now.getTime() - (count - index - 1) * minuteMs).toISOString();
      if (index % ordersPerClient === 0) clients.push(sampleClient(first + index, createdAt));
      return sampleOrder(first + index, clients.at(-1)?.id ?? '', createdAt);
    });
    await insertClients(transaction, clients);
    await insertRows(transaction, 'orders', orders);
  });
}

/** Adds one client who has all these orders. None is in progress, so the account can be closed. */
export function seedBusyClient(database: Database, count: number, passwordHash: string | null = null) {
  const statuses = orderStatuses.filter((status) => status !== 'inProgress');
  const createdAt = new Date().toISOString();

  return database.transaction().execute(async (transaction) => {
    const first = await takeNumbers(transaction, 'orders', count);
    const client = { ...sampleClient(first, createdAt), passwordHash };
    const orders = Array.from({ length: count }, (_, index) =>
      sampleOrder(first + index, client.id, createdAt, statuses[index % statuses.length]),
    );
    await insertClients(transaction, [client]);
    await insertRows(transaction, 'orders', orders);
    return client;
  });
}

/** Gives the first of them. */
export async function takeNumbers(transaction: Database, counter: string, count: number): Promise<number> {
  const { value } = await transaction
    .updateTable('counters')
    .set((column) => ({ value: column('value', '+', count) }))
    .where('name', '=', counter)
    .returning('value')
    .executeTakeFirstOrThrow();
  return value - count + 1;
}

export async function insertRows<Table extends keyof Tables>(
  transaction: Database,
  table: Table,
  rows: Insertable<Tables[Table]>[],
): Promise<void> {
  for (let done = 0; done < rows.length; done += batchSize) {
    const batch = rows.slice(done, done + batchSize);
    await transaction.insertInto<keyof Tables>(table).values(batch).execute();
  }
}

export async function insertClients(transaction: Database, clients: ReturnType<typeof sampleClient>[]): Promise<void> {
  const companies = clients.map(({ companyId, createdAt }) => ({ id: companyId, createdAt }));
  await insertRows(transaction, 'companies', companies);
  await insertRows(transaction, 'users', clients);
}

export function sampleClient(number: number, createdAt: string) {
  const username = `client${number}`;
  const email = `${username}@example.com`;
  const names = { firstName: 'Иван', lastName: `Sample${number}`, username, email };
  const id = randomUUID();
  return { ...names, ...identityColumns(names), id, companyId: id, role: 'client', language: 'en', createdAt } as const;
}

export function sampleOrder(
  number: number,
  userId: string,
  createdAt: string,
  status: OrderStatus = orderStatuses[number % orderStatuses.length] ?? 'pending',
) {
  const category = categories[number % categories.length] ?? 'web-dev';
  const order = { number, title: `Project ${number}`, tier: tiersByCategory[category][0] };
  return {
    ...order,
    id: randomUUID(),
    userId,
    companyId: userId,
    category,
    status,
    description: '',
    amountCents: 250_000,
    searchText: orderSearchText(order),
    createdAt,
    updatedAt: createdAt,
    startedAt: status === 'inProgress' || status === 'completed' ? createdAt : null,
    completedAt: status === 'completed' ? createdAt : null,
  };
}

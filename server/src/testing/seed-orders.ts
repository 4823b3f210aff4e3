import { randomUUID } from 'node:crypto';
import { categories, orderStatuses, tiersByCategory } from '@brace/contract';
import { orderSearchText } from '../features/orders/order-values.ts';
import { identityColumns } from '../identity/accounts/accounts.ts';
import type { Database } from '../platform/database/open-database.ts';
import { minuteMs } from '../platform/time/clock.ts';

const ordersPerClient = 10;
// Both databases limit the values in one statement.
const batchSize = 1000;

/** Adds orders of every status and service, a minute apart up to now, and a client for each ten. Nobody is mailed. */
export function seedOrders(database: Database, count: number, now = new Date()): Promise<void> {
  return database.transaction().execute(async (transaction) => {
    const { value: lastNumber } = await transaction
      .updateTable('counters')
      .set((column) => ({ value: column('value', '+', count) }))
      .where('name', '=', 'orders')
      .returning('value')
      .executeTakeFirstOrThrow();

    for (let done = 0; done < count; done += batchSize) {
      const clients: ReturnType<typeof sampleClient>[] = [];
      const orders = Array.from({ length: Math.min(batchSize, count - done) }, (_, index) => {
        const age = count - done - index - 1;
        const [number, createdAt] = [lastNumber - age, new Date(now.getTime() - age * minuteMs).toISOString()];
        if (index % ordersPerClient === 0) clients.push(sampleClient(number, createdAt));
        return sampleOrder(number, clients.at(-1)?.id ?? '', createdAt);
      });
      const companies = clients.map(({ companyId, createdAt }) => ({ id: companyId, createdAt }));
      await transaction.insertInto('companies').values(companies).execute();
      await transaction.insertInto('users').values(clients).execute();
      await transaction.insertInto('orders').values(orders).execute();
    }
  });
}

function sampleClient(number: number, createdAt: string) {
  const username = `client${number}`;
  const names = { firstName: 'Иван', lastName: `Sample${number}`, username, email: `${username}@example.com` };
  const id = randomUUID();
  return { ...names, ...identityColumns(names), id, companyId: id, role: 'client', language: 'en', createdAt } as const;
}

function sampleOrder(number: number, userId: string, createdAt: string) {
  const category = categories[number % categories.length] ?? 'web-dev';
  const status = orderStatuses[number % orderStatuses.length] ?? 'pending';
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

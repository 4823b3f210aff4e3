import { describe, expect, it } from 'vitest';
import { shopOrder } from '../testing/sample-requests.ts';
import { seedOrders } from '../testing/seed-orders.ts';
import { askForSupport } from '../testing/support-forms.ts';
import { createTestOffice } from '../testing/test-office.ts';

describe('a search', () => {
  it('finds Иван as иван in every list, also after he has renamed himself', async () => {
    const { office, client } = await createTestOffice();
    await client.post('/orders', shopOrder);
    await askForSupport(client);
    await client.enquire({ firstName: 'Иван' });

    await client.patch('/api/account', { firstName: 'Иван', lastName: 'Петров' });

    for (const list of ['orders', 'clients', 'support-requests', 'enquiries']) {
      expect(await office.read(`${list}?search=иван`), list).toHaveLength(1);
      expect(await office.read(`${list}?search=иван георгиев`), list).toEqual([]);
    }
  });

  it('takes each word by itself, and wildcards as plain characters', async () => {
    const { office, client } = await createTestOffice();
    for (const title of ['100% Straße', 'a_b\\c', 'Κωστας']) await client.post('/orders', { ...shopOrder, title });
    const found = async (search) =>
      (await office.read(`orders?search=${encodeURIComponent(search)}`)).map(({ orderNumber }) => orderNumber);

    expect(await found('%')).toEqual(['ORD-1001']);
    expect(await found('_')).toEqual(['ORD-1002']);
    expect(await found('\\')).toEqual(['ORD-1002']);
    expect(await found('ANA@example.com  STRASSE')).toEqual(['ORD-1001']);
    expect(await found('κωσ')).toEqual(['ORD-1003']);
    expect(await found('ord-1002')).toEqual(['ORD-1002']);
  });
});

describe('paging', () => {
  it('gives fifty orders at first, and goes on after an id or a number', async () => {
    const { site, office } = await createTestOffice();
    await seedOrders(site.database, 120, site.clock());

    const first = await office.read('orders');
    const second = await office.read(`orders?before=${first.at(-1).id}`);

    expect([first.length, first[0].orderNumber, second[0].orderNumber]).toEqual([50, 'ORD-1120', 'ORD-1070']);
    expect(await office.read('orders?before=ORD-1071')).toEqual(second);
  });

  it('gives each row once, under any filter and among rows of the same instant', async () => {
    const { site, office, client, clientId, readInPages } = await createTestOffice();
    await seedOrders(site.database, 60, site.clock());
    for (const _each of [1, 2, 3]) {
      await client.post('/orders', shopOrder);
      await client.enquire();
      await askForSupport(client);
    }

    const lists = {
      'orders?status=pending&category=pentest&': 5,
      [`orders?status=pending&clientId=${clientId}&`]: 3,
      'clients?': 7,
      'enquiries?status=open&': 3,
      [`support-requests?status=open&clientId=${clientId}&`]: 3,
      'inbox?': 24,
    };
    for (const [path, length] of Object.entries(lists)) {
      const whole = await office.read(path);
      expect(whole, path).toHaveLength(length);
      expect(await readInPages(path)).toEqual(whole);
    }
  });
});

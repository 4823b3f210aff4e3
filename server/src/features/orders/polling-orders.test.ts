import { describe, expect, it, vi } from 'vitest';
import { shopOrder } from '../../testing/sample-requests.ts';
import { idOf } from '../../testing/test-company.ts';
import { createTestOffice } from '../../testing/test-office.ts';
import { outcome, type Visitor } from '../../testing/visitor.ts';

const path = 'orders/ORD-1001';

/** Asks as an open page does, with the tag of the last answer. */
async function follow(visitor: Visitor, url: string) {
  let { etag } = (await visitor.get(url)).headers;

  return async () => {
    const response = await visitor.get(url, { 'if-none-match': etag });
    etag = response.headers.etag ?? etag;
    return response;
  };
}

async function runningOrder() {
  const test = await createTestOffice();
  await test.client.post('/orders', shopOrder);
  await test.office.patch(path, { status: 'inProgress' });
  await test.office.post(`${path}/news`, { title: 'First draft' });
  return test;
}

describe.each([
  ['client', `/${path}`],
  ['founder', `/api/staff/${path}`],
] as const)("the %s's poll of an order", (role, url) => {
  it('reads no update while nothing has changed, and is answered with a few headers', async () => {
    const test = await runningOrder();
    const poll = await follow(test[role], url);
    const compiling = vi.spyOn(test.site.database.getExecutor(), 'compileQuery');

    const { statusCode, body, headers } = await poll();

    expect([statusCode, body]).toEqual([304, '']);
    expect(Object.keys(headers).sort()).toEqual(['cache-control', 'connection', 'date', 'etag']);
    expect(headers['cache-control']).toBe('no-store');
    const statements = compiling.mock.results.map(({ value }) => value.sql);
    expect(statements.filter((sql) => sql.includes('order_news'))).toEqual([expect.stringMatching(/^select count/)]);
  });

  it('gets the whole order once after each change, also while the clock stands still', async () => {
    const test = await runningOrder();
    const { client, office, site } = test;
    const poll = await follow(test[role], url);
    const { news, progress } = await office.read(path);

    const changes = [
      () => office.post(`${path}/news`, { title: 'Second draft' }),
      () => office.remove(`${path}/news/${news[0].id}`),
      () => office.patch(`${path}/steps/${progress[0].id}`, { status: 'completed' }),
      // Not every part of the answer moves `updatedAt`.
      () => site.database.updateTable('orders').set({ supportUntil: '2030-01-01' }).execute(),
      async () => {
        site.passTime(1);
        await client.post(`/api/${path}/messages`, { message: 'Thank you.' });
      },
    ];

    for (const change of changes) {
      await change();
      expect((await poll()).json()).toEqual((await test[role].get(url)).json());
      expect((await poll()).statusCode).toBe(304);
    }
  });

  it('is refused once the login has ended', async () => {
    const test = await runningOrder();
    const poll = await follow(test[role], url);

    await test.site.database.deleteFrom('sessions').execute();

    expect(outcome(await poll())).toBe('401 unauthorized');
  });
});

describe('a poll', () => {
  it('is refused once the role no longer sees projects', async () => {
    const { site, client } = await runningOrder();
    const member = await site.signedInMember(client, 'technical', 'ben');
    const poll = await follow(member, `/${path}`);
    expect((await poll()).statusCode).toBe(304);

    const ben = await idOf(member);
    await site.database.updateTable('users').set({ companyRole: 'billing' }).where('id', '=', ben).execute();

    expect(outcome(await poll())).toBe('403 roleForbidden');
  });

  it('of any other call is answered with 304 until its answer differs', async () => {
    const { client } = await runningOrder();
    const poll = await follow(client, '/orders');
    const unchanged = await poll();
    expect([unchanged.statusCode, unchanged.body]).toEqual([304, '']);

    await client.post('/orders', shopOrder);

    const changed = await poll();
    expect(changed.json()).toHaveLength(2);
    expect(changed.headers).toHaveProperty('content-security-policy');
  });
});

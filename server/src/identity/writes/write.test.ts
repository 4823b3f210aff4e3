import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { features } from '../../features.ts';
import { encodeCall } from '../../testing/every-route/call.ts';
import { createFurnishedSite } from '../../testing/every-route/furnished-site.ts';
import { readOperations } from '../../testing/every-route/operations.ts';
import { takeSnapshot } from '../../testing/every-route/snapshot.ts';
import { book, slotsAhead } from '../../testing/sample-bookings.ts';
import { shopOrder } from '../../testing/sample-requests.ts';
import { createTestApp } from '../../testing/test-app.ts';
import { ana, outcome } from '../../testing/visitor.ts';

// The limits that count in memory read the system's date, while the site's own clock stands still.
beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'], now: 0 }));
afterEach(() => void vi.useRealTimers());

const tablesThatKeepUsers = features.flatMap(({ personalData }) =>
  personalData?.needsName ? personalData.tables : [],
);

const mishaps = {
  'its session has ended': (database, id) => database.deleteFrom('sessions').where('userId', '=', id).execute(),
  'its account is disabled': (database, id) =>
    database.updateTable('users').set({ disabledAt: '2027-03-01' }).where('id', '=', id).execute(),
  async 'its account is gone'(database, id) {
    for (const table of tablesThatKeepUsers.toReversed()) await database.deleteFrom(table).execute();
    await database.deleteFrom('users').where('id', '=', id).execute();
  },
};

/** The keys, the audit trail and the outbox show any write that got through. */
const traceTables = ['idempotencyKeys', 'auditEntries', 'outbox'];

describe('a signed-in write', { timeout: 120_000 }, () => {
  it('is refused with 401 on every route when its session or account has gone since it was let in', async () => {
    let afterGuard;
    const { site, callers, rightfulCaller, validCall } = await createFurnishedSite((app) =>
      app.addHook('preHandler', async ({ method, user }) => void (method !== 'GET' && (await afterGuard?.(user.id)))),
    );
    const writes = (await readOperations(site.app)).filter(
      ({ method, needsSession }) => needsSession && method !== 'GET',
    );
    const restore = await takeSnapshot(site);
    const traces = () => Promise.all(traceTables.map(async (table) => new Set(await site.rows(table))));
    const before = await traces();
    expect(writes.length).toBeGreaterThan(45);

    for (const [name, mishap] of Object.entries(mishaps)) {
      afterGuard = (userId) => mishap(site.database, userId);
      for (const operation of writes) {
        const headers = { ...callers[rightfulCaller(operation)], 'idempotency-key': 'a-key' };
        vi.advanceTimersByTime(60_000);

        const response = await site.app.inject(
          await encodeCall(operation, { ...(await validCall(operation)), headers }),
        );

        expect.soft(outcome(response), `${operation.name}, ${name}`).toBe('401 unauthorized');
        expect.soft(await traces(), `${operation.name}, ${name}`).toEqual(before);
        await restore();
      }
    }
  });

  it('leaves no order and no meeting behind when it races the closing of its account', async () => {
    const site = await createTestApp();
    const client = await site.signedInClient();
    const slots = slotsAhead(site, 1);

    async function keepSending(send) {
      const outcomes = [];
      for (let index = 0; index < 8; index++) outcomes.push(outcome(await send(index)));
      return outcomes;
    }
    const [closing, ...others] = await Promise.all([
      client.post('/api/account/close', { currentPassword: ana.password }),
      keepSending(() => client.post('/orders', shopOrder)),
      keepSending((index) => book(client, slots[index])),
    ]);

    expect(outcome(closing)).toBe('200');
    expect(others.flat().filter((each) => each !== '200' && each !== '401 unauthorized')).toEqual([]);
    for (const table of ['users', 'orders', 'meetings']) expect(await site.rows(table)).toEqual([]);
  });
});

import { describe, expect, it } from 'vitest';
import { encodeCall } from '../../testing/every-route/call.ts';
import { createFurnishedSite } from '../../testing/every-route/furnished-site.ts';
import { readOperations } from '../../testing/every-route/operations.ts';
import { takeSnapshot } from '../../testing/every-route/snapshot.ts';
import { shopOrder } from '../../testing/sample-requests.ts';
import { createTestOffice } from '../../testing/test-office.ts';
import { outcome } from '../../testing/visitor.ts';

describe("a founder's change that is sent again with its key", { timeout: 120_000 }, () => {
  it('succeeds on every route, with the same answer, and does nothing twice', async () => {
    const { site, callers, validCall } = await createFurnishedSite();
    // A reveal changes nothing, and each one that is answered has to be on record.
    const changes = (await readOperations(site.app)).filter(
      ({ method, path }) => method !== 'GET' && path.startsWith('/api/staff/') && !path.endsWith('/reveal'),
    );
    const restore = await takeSnapshot(site);
    const traces = () => Promise.all(['auditEntries', 'outbox'].map(async (table) => new Set(await site.rows(table))));
    expect(changes.length).toBeGreaterThan(25);

    for (const operation of changes) {
      const call = { ...(await validCall(operation)), headers: { ...callers.founder, 'idempotency-key': 'a' } };
      const first = await site.app.inject(await encodeCall(operation, call));
      const afterFirst = await traces();

      const second = await site.app.inject(await encodeCall(operation, call));

      expect.soft([outcome(second), second.json()], operation.name).toEqual(['200', first.json()]);
      expect.soft(await traces(), operation.name).toEqual(afterFirst);
      await restore();
    }
  });

  it('is no conflict with itself, though its version is stale, and stores nothing of the client', async () => {
    const { site, client, founder, office, auditedActions } = await createTestOffice();
    await client.post('/orders', shopOrder);
    const { version } = await office.read('orders/ORD-1001');
    const start = (headers) => founder.patch('/api/staff/orders/ORD-1001', { status: 'inProgress', version }, headers);

    const clicks = await Promise.all([start({ 'idempotency-key': 'a' }), start({ 'idempotency-key': 'a' })]);

    expect(clicks.map((answer) => answer.json().status)).toEqual(['inProgress', 'inProgress']);
    expect(await auditedActions()).toEqual(['orderStarted']);
    expect(JSON.stringify(await site.rows('idempotencyKeys'))).not.toMatch(/Ana|example|shop/);
    expect(outcome(await start())).toBe('409 editConflict');
  });
});

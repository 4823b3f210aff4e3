import { maxSecrets } from '@brace/contract';
import { describe, expect, it } from 'vitest';
import { hashToken } from '../../platform/text/secret-token.ts';
import { dayMs, instantAfter } from '../../platform/time/clock.ts';
import { createTestApp } from '../../testing/test-app.ts';
import { createTestCompany, readAs, runJobs } from '../../testing/test-company.ts';
import { contentOf } from '../../testing/test-place.ts';
import { ana, outcome } from '../../testing/visitor.ts';

const path = '/api/orders/ORD-1001/secrets';
const hosting = { label: 'marker label', value: '  marker-пароль \r\n\t"<b>" ' };

async function secretShared(options) {
  const company = await createTestCompany(options);
  const { id } = (await company.owner.post(path, hosting, { 'idempotency-key': 'share' })).json();
  const reveal = (by, headers) =>
    by.post(`${by === company.founder ? '/api/staff' : '/api'}/secrets/${id}/reveal`, undefined, headers);
  return { ...company, id, reveal };
}

describe('a secret', () => {
  it('comes back exactly as typed, and each reveal is shown to both sides', async () => {
    const { owner, technical, founder, office, reveal } = await secretShared();

    for (const reader of [founder, technical, founder])
      expect((await reveal(reader)).json()).toEqual({ value: hosting.value });

    const listed = await readAs(owner, path);
    expect(listed).toMatchObject([
      { label: hosting.label, shared: { side: 'client', name: 'Ana Example' }, expiresAt: null },
    ]);
    expect(listed[0].reveals.map(({ side, name }) => `${side} ${name}`)).toEqual([
      'staff Max Example',
      'client Tom Example',
      'staff Max Example',
    ]);
    expect(JSON.stringify(listed)).not.toContain('пароль');
    expect(await office.read('orders/ORD-1001/secrets')).toEqual(listed);
  });

  it('is in no table, mail, log, inbox or download, not even as a plain hash', async () => {
    const { site, owner, founder, office, reveal, inbox } = await secretShared({ variables: { LOG_LEVEL: 'info' } });
    await office.post('orders/ORD-1001/secrets', hosting, { 'idempotency-key': 'share' });
    await owner.post(path, { ...hosting, label: '' });
    const waiting = await inbox();
    await reveal(founder, { 'idempotency-key': 'reveal' });

    const everything = JSON.stringify([
      await contentOf(site),
      site.logs,
      waiting,
      await readAs(owner, '/api/account/export'),
    ]);

    expect(site.logs.length).toBeGreaterThan(5);
    expect(everything).toContain('has shared a secret');
    expect(everything).not.toContain('marker');
    const plainBody = { params: { orderNumber: 'ORD-1001' }, ...hosting };
    for (const body of [hosting, plainBody]) expect(everything).not.toContain(hashToken(JSON.stringify(body)));
  });

  it('is shared once by a retry, but each answered reveal is recorded, whatever its key', async () => {
    const { owner, id, reveal } = await secretShared();

    expect((await owner.post(path, hosting, { 'idempotency-key': 'share' })).json()).toEqual({ id });
    for (const _try of [1, 2])
      expect((await reveal(owner, { 'idempotency-key': 'reveal' })).json().value).toBe(hosting.value);

    expect(await readAs(owner, path)).toMatchObject([{ reveals: [{}, {}] }]);
  });

  it("from a client is in the inbox until a founder has revealed it, and a founder's is announced to the members", async () => {
    const { founder, office, reveal, inbox, takeHeadings, auditedActions } = await secretShared();
    expect(await inbox()).toMatchObject([{ reason: 'secret', subject: '' }]);
    await takeHeadings();

    await reveal(founder);
    await office.post('orders/ORD-1001/secrets', hosting);

    expect(await inbox()).toEqual([]);
    expect(await takeHeadings()).toEqual(
      [ana.email, 'tom@example.com'].map((to) => `${to}: We have shared a secret with you on order ORD-1001`),
    );
    expect(await auditedActions()).toEqual(['secretRevealed', 'secretShared']);
  });

  it('keeps the order in the inbox through a message and another reveal, until it is revealed or erased', async () => {
    const { owner, founder, office, reveal, inbox } = await secretShared();
    const second = (await owner.post(path, hosting)).json();

    await office.post('orders/ORD-1001/messages', { message: 'Something else' });
    await reveal(founder);
    expect(await inbox()).toMatchObject([{ reason: 'secret' }]);

    await owner.delete(`/api/secrets/${second.id}`);
    expect(await inbox()).toEqual([]);
  });

  it('loses its value when it is erased by hand, and keeps its record', async () => {
    const { site, owner, technical, id, reveal } = await secretShared();
    await reveal(technical, { 'idempotency-key': 'reveal' });

    expect(outcome(await technical.delete(`/api/secrets/${id}`))).toBe('200');

    expect(outcome(await reveal(technical, { 'idempotency-key': 'reveal' }))).toBe('404 notFound');
    expect(await site.rows('secrets')).toMatchObject([{ sealedValue: null }]);
    expect(await readAs(owner, path)).toMatchObject([
      { reveals: [{ name: 'Tom Example' }], erased: { name: 'Tom Example' } },
    ]);
  });

  it.each(['completed', 'cancelled'])(
    'is erased 30 days after its order is %s, whatever happens on it since',
    async (status) => {
      const { site, owner, office, reveal } = await secretShared();
      site.passTime(100 * dayMs);
      await runJobs(site);
      await office.patch('orders/ORD-1001', { status });
      const expiresAt = instantAfter(site.clock(), 30 * dayMs);

      site.passTime(30 * dayMs - 1);
      await runJobs(site);
      const later = (await owner.post(path, hosting)).json();
      expect(outcome(await reveal(owner))).toBe('200');
      expect(await readAs(owner, path)).toMatchObject([
        { expiresAt: instantAfter(site.clock(), 30 * dayMs) },
        { expiresAt },
      ]);

      site.passTime(1);
      expect(outcome(await reveal(owner))).toBe('404 notFound');
      await runJobs(site);
      expect(await site.rows('secrets')).toMatchObject([{ id: later.id }]);
    },
  );

  it("says so when the server's key has changed, and records no reveal", async () => {
    const { site, owner, id } = await secretShared();
    const rekeyed = await createTestApp({
      database: site.database,
      variables: { APP_SECRET: 'another secret of thirty-two characters' },
    });
    const again = Object.assign(rekeyed.visitor(), { cookies: owner.cookies });

    expect(outcome(await again.post(`/api/secrets/${id}/reveal`))).toBe('409 secretUnreadable');
    expect(await readAs(again, path)).toMatchObject([{ label: '', reveals: [] }]);
  });

  it('names what is missing, and has a limit', async () => {
    const { owner } = await secretShared();
    expect((await owner.post(path, { label: ' ', value: '' })).json().fields).toEqual({
      label: 'required',
      value: 'required',
    });

    for (let held = 1; held < maxSecrets; held++) await owner.post(path, hosting);
    expect(outcome(await owner.post(path, hosting))).toBe('409 tooManySecrets');
  });
});

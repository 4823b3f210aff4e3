import type { LightMyRequestResponse } from 'fastify';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { createTestApp } from '../../testing/test-app.ts';

// The limits that count in memory read the system's date. Holding it still keeps a slow run inside one minute.
beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'] }));
afterEach(() => void vi.useRealTimers());

/** Sends the requests together, and counts the answers by status. */
async function statusesOf(times: number, send: (index: number) => Promise<LightMyRequestResponse>) {
  const responses = await Promise.all(Array.from({ length: times }, (_, index) => send(index)));
  const counts: Record<number, number> = {};
  for (const { statusCode } of responses) counts[statusCode] = (counts[statusCode] ?? 0) + 1;
  return counts;
}

describe('signed-out writes', () => {
  it('are limited to 30 a minute for each address', async () => {
    const site = await createTestApp();
    const office = site.visitor('192.0.2.1');
    expect(await statusesOf(30, () => office.post('/auth/register', {}))).toEqual({ 400: 30 });

    const refused = await office.register();

    expect([refused.statusCode, refused.json().code]).toEqual([429, 'tooManyRequests']);
    expect(refused.headers['retry-after']).toBe('60');
    expect((await site.visitor('192.0.2.2').register()).statusCode).toBe(200);
    expect((await office.logIn()).statusCode).toBe(200);
  });

  it.each([
    ['ignore X-Forwarded-For from anybody', {}, { 400: 30, 429: 1 }],
    ['believe X-Forwarded-For from a trusted proxy', { TRUST_PROXY: '127.0.0.1' }, { 400: 31 }],
  ])('%s', async (_rule, variables, expected) => {
    const proxy = (await createTestApp({ variables })).visitor();

    const forward = (index: number) => proxy.post('/auth/register', {}, { 'x-forwarded-for': `192.0.2.${index}` });

    expect(await statusesOf(31, forward)).toEqual(expected);
  });
});

describe('the login throttle', () => {
  it('never counts a success', async () => {
    const site = await createTestApp();
    await site.visitor().register();

    expect(await statusesOf(31, () => site.visitor().logIn())).toEqual({ 200: 31 });
  });

  it('stops one address after ten failures for an account, and locks nobody else out', async () => {
    const site = await createTestApp();
    await site.visitor().register();
    await site.visitor().register({ username: 'ben', email: 'ben@example.com' });
    const forgetful = site.visitor('192.0.2.1');

    expect(await statusesOf(14, () => forgetful.logIn({ password: 'wrong' }))).toEqual({ 401: 10, 429: 4 });

    expect((await forgetful.logIn({ email: 'ANA@example.com' })).statusCode).toBe(429);
    expect((await forgetful.logIn({ email: 'ben@example.com' })).statusCode).toBe(200);
    expect((await site.visitor('192.0.2.2').logIn()).statusCode).toBe(200);
    vi.advanceTimersByTime(60_000);
    expect((await forgetful.logIn()).statusCode).toBe(200);
  });

  it('counts the attempts under way, so that of a flood only the allowed ones are looked at', async () => {
    const site = await createTestApp();
    const visitor = site.visitor();

    const statuses = await statusesOf(100, (index) => visitor.logIn({ email: `nobody${index}@example.com` }));

    expect(statuses).toEqual({ 401: 30, 429: 70 });
    // A token is spent just before its password is hashed.
    expect(await site.rows('spentChallenges')).toHaveLength(30);
  });

  it('counts the addresses of one IPv6 network together', async () => {
    const site = await createTestApp();

    const statuses = await statusesOf(11, (index) => site.visitor(`2001:db8::${index + 1}`).logIn());

    expect(statuses).toEqual({ 401: 10, 429: 1 });
  });

  it('stops one address after 30 failures across accounts', async () => {
    const visitor = (await createTestApp()).visitor();

    const statuses = await statusesOf(31, (index) => visitor.logIn({ email: `nobody${index}@example.com` }));

    expect(statuses).toEqual({ 401: 30, 429: 1 });
  });
});

describe('signed-in writes', () => {
  it('are limited to 120 a minute for each account, across instances', async () => {
    const site = await createTestApp();
    const client = await site.signedInClient();
    const elsewhere = (await createTestApp({ database: site.database })).visitor();
    elsewhere.cookies = client.cookies;

    const statuses = await statusesOf(121, (index) => (index % 2 ? client : elsewhere).post('/orders', {}));

    expect(statuses).toEqual({ 400: 120, 429: 1 });
    expect((await client.get('/orders')).statusCode).toBe(200);
    expect((await (await site.signedInClient('ben')).post('/orders', {})).statusCode).toBe(400);
    site.passTime(60_000);
    expect((await client.post('/orders', {})).statusCode).toBe(400);
  });
});

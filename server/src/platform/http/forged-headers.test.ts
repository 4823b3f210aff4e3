import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { takeQueuedMail } from '../../testing/queued-mail.ts';
import { createTestApp } from '../../testing/test-app.ts';
import { createTestSite } from '../../testing/test-site.ts';
import { outcome } from '../../testing/visitor.ts';
import { composeMessage } from '../mail/compose-message.ts';

// The limits that count in memory read the system's date. Holding it still keeps a slow run inside one minute.
beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'] }));
afterEach(() => void vi.useRealTimers());

const forgedHost = { host: 'forged.test', 'x-forwarded-host': 'forged.test', 'x-forwarded-proto': 'http' };

describe.each([
  ['without a proxy', '', (address, claim) => [address, { 'x-forwarded-for': claim }]],
  ['past the proxy', '10.0.0.1', (address, claim) => [address, { 'x-forwarded-for': claim }]],
  ['through the proxy', '10.0.0.1', (address, claim) => ['10.0.0.1', { 'x-forwarded-for': `${claim}, ${address}` }]],
])('a forged X-Forwarded-For %s', (_way, TRUST_PROXY, arriving) => {
  it("neither escapes the login throttle nor uses up a client's tries", async () => {
    const site = await createTestApp({ variables: { TRUST_PROXY } });
    await site.visitor().register();
    const [stranger, client] = ['198.51.100.1', '192.0.2.1'];

    async function logIn(address, claim, changes) {
      const [peer, headers] = arriving(address, claim);
      return outcome(await site.visitor(peer).logIn(changes, headers));
    }
    for (let guess = 0; guess < 10; guess++) await logIn(stranger, client, { password: 'wrong' });

    expect(await logIn(stranger, '203.0.113.1')).toBe('429 tooManyRequests');
    expect(await logIn(client, client)).toBe('200');
  });
});

describe.each(['', '127.0.0.1'])('a forged host, with TRUST_PROXY=%s,', (TRUST_PROXY) => {
  const variables = { TRUST_PROXY, PUBLIC_URL: 'https://agency.test' };

  it('changes no page, sitemap, redirect, cookie or header', async () => {
    const { app, publish } = await createTestSite({ variables });
    await publish();

    for (const url of ['/about?lang=de', '/about/', '/sitemap.xml', '/robots.txt', '/_preview/leave', '/auth/me']) {
      const [forged, honest] = [await app.inject({ url, headers: forgedHost }), await app.inject(url)];
      expect({ ...forged.headers, date: '' }, url).toEqual({ ...honest.headers, date: '' });
      expect(forged.body, url).toBe(honest.body);
    }
  });

  it('changes no link in a mail', async () => {
    const site = await createTestApp({ variables });

    await site.visitor().enquire({}, forgedHost);

    const mails = await takeQueuedMail(site);
    const written = JSON.stringify(mails.map((mail) => composeMessage(mail, site.settings)));
    expect(written).toContain('https://agency.test/office');
    expect(written).not.toContain('forged.test');
  });

  it.each([
    ['in Host and X-Forwarded-Host', variables, forgedHost],
    ['in X-Forwarded-Host, without PUBLIC_URL', { TRUST_PROXY }, { 'x-forwarded-host': 'forged.test' }],
  ])('%s does not make its origin our own', async (_where, settings, headers) => {
    const visitor = (await createTestApp({ variables: settings })).visitor();

    const response = await visitor.post('/auth/logout', undefined, { ...headers, origin: 'https://forged.test' });

    expect(outcome(response)).toBe('403 crossOrigin');
  });
});

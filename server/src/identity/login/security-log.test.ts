import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { linkApp } from '../../testing/authenticator.ts';
import { createTestApp } from '../../testing/test-app.ts';
import { ana } from '../../testing/visitor.ts';

// The limits that count in memory read the system's date. Holding it still keeps a slow run inside one minute.
beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'] }));
afterEach(() => void vi.useRealTimers());

function eventsOf(site) {
  const lines = site.logs.map((line) => JSON.parse(line)).filter(({ msg }) => msg === 'security');
  return lines.map(({ level, event, call, userId }) => [level, event, call, userId]);
}

describe('the security log', () => {
  it('follows an account through its logins, without its address or any secret', async () => {
    const site = await createTestApp({ variables: { LOG_LEVEL: 'info' } });
    const client = site.visitor();
    await client.register();
    await client.logIn();
    const [{ id }] = await site.rows('users');
    const app = await linkApp(site, client);
    const stranger = site.visitor('192.0.2.7');

    await stranger.logIn({ email: 'nobody@example.com' });
    await stranger.logIn({ password: 'A-wrong-guess' });
    await stranger.logIn();
    await stranger.logIn({ totp: 'WRONGCODE' });

    expect(eventsOf(site)).toEqual([
      ['info', 'loggedIn', 'POST /auth/login', id],
      ['info', 'secondFactorSet', 'POST /api/account/second-factor/confirm', id],
      ['warn', 'wrongCredentials', 'POST /auth/login', undefined],
      ['warn', 'wrongCredentials', 'POST /auth/login', id],
      ['info', 'totpRequired', 'POST /auth/login', id],
      ['warn', 'wrongTotp', 'POST /auth/login', id],
    ]);
    const secrets = [ana.password, 'A-wrong-guess', 'WRONGCODE', app.secret, client.cookies.jwt_token];
    for (const text of [...secrets, '@example.com', '192.0.2.7']) expect(site.logs.join()).not.toContain(text);
  });

  it('has refused rights, tokens and writes from other sites at the default level', async () => {
    const site = await createTestApp();
    const client = await site.signedInClient();
    const [{ id }] = await site.rows('users');

    await client.get('/api/staff/orders/ORD-1001');
    await client.post('/orders', {}, { 'sec-fetch-site': 'cross-site' });
    await client.get('/api/deploy/releases');
    await client.logIn({ recaptchaToken: 'made-up' });

    expect(eventsOf(site)).toEqual([
      ['warn', 'forbidden', 'GET /api/staff/orders/:orderNumber', id],
      ['warn', 'crossOrigin', 'POST /orders', undefined],
      ['warn', 'invalidToken', 'GET /api/deploy/releases', undefined],
      ['warn', 'botCheckFailed', 'POST /auth/login', undefined],
    ]);
  });

  it('takes 30 lines of a kind a minute from one address, so that a flood hides nothing else', async () => {
    const site = await createTestApp();
    const flooder = site.visitor('192.0.2.1');

    for (let count = 0; count < 70; count++) await flooder.post('/auth/register', {});
    await flooder.logIn();

    expect(eventsOf(site).map(([, event]) => event)).toEqual([
      ...Array(30).fill('tooManyRequests'),
      'wrongCredentials',
    ]);
  });
});

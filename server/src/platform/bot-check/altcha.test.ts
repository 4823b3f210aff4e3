import { describe, expect, it } from 'vitest';
import { createTestApp } from '../../testing/test-app.ts';
import { chooseBotCheck } from './choose-bot-check.ts';

const minute = 60_000;
const refusal = { code: 'botCheckFailed', fields: { recaptchaToken: 'invalid' } };

describe('the self-hosted bot check', () => {
  it.each([
    ['http://example.com', 1000],
    ['https://example.com', 5000],
  ])('on %s asks for PBKDF2 at cost %i', async (PUBLIC_URL, cost) => {
    const site = await createTestApp({ variables: { PUBLIC_URL } });

    const challenge = await chooseBotCheck(site.settings, { ...site, appSecret: 'any' }).createChallenge?.('login');

    expect(challenge?.parameters).toMatchObject({ algorithm: 'PBKDF2/SHA-256', cost, data: { action: 'login' } });
  });

  it('names an unknown action', async () => {
    const response = await (await createTestApp()).visitor().get('/api/bot-check/challenge?action=other');

    expect([response.statusCode, response.json().fields]).toEqual([400, { action: 'invalid' }]);
  });

  it('accepts a token after three minutes on the form, and not after ten', async () => {
    const site = await createTestApp();
    const visitor = site.visitor();
    const [early, late] = [await visitor.botToken('register'), await visitor.botToken('login')];

    site.passTime(3 * minute);
    expect((await visitor.register({ recaptchaToken: early })).statusCode).toBe(200);

    site.passTime(7 * minute);
    expect((await visitor.logIn({ recaptchaToken: late })).json()).toMatchObject(refusal);
  });

  it('accepts a token once, even when two instances get it together', async () => {
    const first = await createTestApp();
    const second = await createTestApp({ database: first.database });
    await second.visitor().register({ recaptchaToken: await first.visitor().botToken('register') });
    const recaptchaToken = await first.visitor().botToken('login');

    const responses = await Promise.all([first, second].map((site) => site.visitor().logIn({ recaptchaToken })));

    expect(responses.map(({ statusCode }) => statusCode).sort()).toEqual([200, 400]);
  });

  it('refuses a token for another action, or from another site', async () => {
    const visitor = (await createTestApp()).visitor();
    const otherSite = await createTestApp({ variables: { APP_SECRET: 'x'.repeat(32) } });

    for (const recaptchaToken of [await visitor.botToken('login'), await otherSite.visitor().botToken('register')]) {
      expect((await visitor.register({ recaptchaToken })).json()).toMatchObject(refusal);
    }
  });

  it.each([
    ['a changed action', (json: string) => json.replace('"login"', '"register"'), 'login'],
    ['a wrong solution', (json: string) => json.replace(/"counter":\d+/, '"counter":99'), 'register'],
    ['no solution', (json: string) => json.replace('"solution"', '"other"'), 'register'],
    ['broken JSON', (json: string) => json.slice(0, 40), 'register'],
  ] as const)('refuses a token with %s, and stores nothing', async (_fault, change, action) => {
    const site = await createTestApp();
    const recaptchaToken = btoa(change(atob(await site.visitor().botToken(action))));

    const response = await site.visitor().register({ recaptchaToken });

    expect([response.statusCode, response.json()]).toMatchObject([400, refusal]);
    expect([await site.rows('users'), await site.rows('spentChallenges')]).toEqual([[], []]);
  });

  it('refuses a token that is not base64', async () => {
    const response = await (await createTestApp()).visitor().register({ recaptchaToken: 'не токен' });

    expect(response.json()).toMatchObject(refusal);
  });
});

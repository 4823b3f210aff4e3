import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, expect, it, onTestFinished } from 'vitest';
import { startRecaptchaStandIn } from '../../testing/recaptcha-stand-in.ts';
import { createTestApp } from '../../testing/test-app.ts';
import { outcome } from '../../testing/visitor.ts';
import { createRecaptcha } from './recaptcha.ts';

const person = { action: 'register', hostname: 'agency.test' };

async function siteWithRecaptcha(changes = {}) {
  const google = await startRecaptchaStandIn();
  onTestFinished(google.stop);
  const site = await createTestApp({
    variables: { ...google.variables, PUBLIC_URL: 'https://agency.test:8443', ...changes },
  });
  return { google, site, register: (recaptchaToken) => site.visitor().register({ recaptchaToken }) };
}

async function startBrokenProvider(answer) {
  const server = createServer((_request, response) => answer(response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

describe('reCAPTCHA', () => {
  it('has the provider verify the token, and issues no challenges', async () => {
    const { google, site, register } = await siteWithRecaptcha();

    expect(outcome(await register(google.issue({ ...person, score: 0.5 })))).toBe('200');
    expect(google.verifiedActions).toEqual(['register']);
    expect((await site.visitor().get('/api/bot-check/challenge?action=login')).statusCode).toBe(404);
  });

  it('takes a token once, and for two minutes', async () => {
    const { google, register } = await siteWithRecaptcha();
    const [first, second] = [google.issue(person), google.issue(person)];

    google.passTime(119_000);
    expect([outcome(await register(first)), outcome(await register(first))]).toEqual(['200', '400 botCheckFailed']);
    google.passTime(2000);
    expect(outcome(await register(second))).toBe('400 botCheckFailed');
  });

  it.each([
    ['is made up', undefined],
    ['is for another action', { ...person, action: 'login' }],
    ['was made on another site', { ...person, hostname: 'stranger.test' }],
    ['scores low', { ...person, score: 0.3 }],
    ['has no score', { ...person, score: undefined }],
  ])('refuses a token that %s', async (_fault, assessment) => {
    const { google, site, register } = await siteWithRecaptcha();

    const response = await register(assessment ? google.issue(assessment) : 'made-up');

    expect(response.statusCode).toBe(400);
    expect(response.json()).toMatchObject({ code: 'botCheckFailed', fields: { recaptchaToken: 'invalid' } });
    expect(await site.rows('users')).toEqual([]);
  });

  it('works under any name without PUBLIC_URL', async () => {
    const { google, register } = await siteWithRecaptcha({ PUBLIC_URL: '' });

    expect(outcome(await register(google.issue({ ...person, hostname: 'laptop.test' })))).toBe('200');
  });

  it.each([
    ['drops the connection', (response) => response.destroy()],
    ['fails', (response) => response.writeHead(500).end()],
    ['answers with a page', (response) => response.end('<html>')],
    ['refuses our secret', undefined],
  ])('is unavailable, and logs why, when the provider %s', async (_fault, answer) => {
    const broken = answer && { RECAPTCHA_ORIGIN: await startBrokenProvider(answer) };
    const { google, site, register } = await siteWithRecaptcha({ RECAPTCHA_SECRET_KEY: 'our-secret', ...broken });

    expect(outcome(await register(google.issue(person)))).toBe('503 botCheckUnavailable');
    expect(site.logs).toEqual([expect.not.stringContaining('our-secret')]);
    expect(await site.rows('users')).toEqual([]);
  });

  it('gives up on a provider that never answers', async () => {
    const origin = await startBrokenProvider(() => {});

    const verifying = createRecaptcha({ origin, secretKey: 'secret', timeoutMs: 20 }).verify('token', 'login');

    await expect(verifying).rejects.toMatchObject({ status: 503, code: 'botCheckUnavailable' });
  });
});

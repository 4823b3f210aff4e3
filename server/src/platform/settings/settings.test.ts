import { stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { createTestFolder } from '../../testing/test-database.ts';
import { loadAppSecret } from './app-secret.ts';
import { loadSettings, publicSiteSettings } from './settings.ts';

async function load(variables: NodeJS.ProcessEnv, files: Record<string, string> = {}) {
  const folder = await createTestFolder();
  for (const [name, content] of Object.entries(files)) await writeFile(join(folder, name), content);
  return loadSettings(variables, folder);
}

describe('the environment', () => {
  it('needs no variable, and takes an empty one as unset', async () => {
    const settings = await load({ PORT: '', DATABASE_URL: ' ' });

    expect(settings).toMatchObject({ host: '127.0.0.1', port: 3000, isHttps: false, databaseUrl: undefined });
  });

  it.each([
    ['HOST', 'http://localhost'],
    ['PORT', 'eighty'],
    ['PORT', '65536'],
    ['PUBLIC_URL', 'example.com'],
    ['PUBLIC_URL', 'https://example.com/portal'],
    ['DATABASE_URL', 'mysql://localhost/portal'],
    ['APP_SECRET', 'short'],
    ['SMTP_URL', 'mail.example.com:587'],
    ['SMTP_URL', 'https://mail.example.com'],
    ['SMTP_URL', 'smtp://'],
    ['SMTP_URL', 'smtp://mail.example.com?jsonTransport=true'],
    ['IMAP_URL', 'imaps://mail.example.com'],
    ['IMAP_URL', 'imap://ana:secret@mail.example.com'],
    ['IMAP_URL', 'pop3s://ana:secret@mail.example.com'],
    ['ALERT_URL', 'chat.example.com/hook'],
    ['ALERT_URL', 'https://ana:secret@chat.example.com/hook'],
    ['MAIL_FROM', 'Our Agency'],
    ['MAIL_FROM', 'a@example.com, b@example.com'],
    ['RECAPTCHA_SITE_KEY', 'without-its-secret'],
    ['RECAPTCHA_SECRET_KEY', 'without-its-site-key'],
    ['RECAPTCHA_ORIGIN', 'ftp://example.com'],
    ['STRIPE_SECRET_KEY', 'sk_without_its_webhook_secret'],
    ['STRIPE_SECRET_KEY', 'pk_live_publishable'],
    ['STRIPE_WEBHOOK_SECRET', 'whsec_without_its_key'],
    ['TRUST_PROXY', 'true'],
    ['TRUST_PROXY', '0.0.0.0/0'],
    ['SITE_CONFIG', 'missing.json'],
  ])('names %s when it is %s', async (name, value) => {
    await expect(load({ [name]: value })).rejects.toThrow(name);
  });

  it.each(['hush#1', '12/hush', '12?hush', 'hush%'])(
    'refuses the bare password %s without quoting it',
    async (bare) => {
      const { message } = await load({ SMTP_URL: `smtp://ana:${bare}@mail.example.com` }).catch((error) => error);

      expect(message).toMatch(/SMTP_URL .* percent-encoded/);
      expect(message).not.toContain('hush');
    },
  );

  it.each(['hush#1', 'hush/1', '1/hush', 'hush?1', '100%hush'])(
    'refuses %s in IMAP_URL in the same way',
    async (bare) => {
      const { message } = await load({ IMAP_URL: `imaps://ana@example.com:${bare}@mail.example.com` }).catch(
        (error) => error,
      );

      expect(message).toMatch(/IMAP_URL .* percent-encoded/);
      expect(message).not.toContain('hush');
    },
  );

  it.each([
    [
      'imaps://ana@gmail.com:abcd efgh@imap.gmail.com',
      { user: 'ana@gmail.com', password: 'abcd efgh', port: 993, folder: 'INBOX' },
    ],
    [
      'imaps://ana%40a.test:p%2F@a.test:1993/Входящи/Portal',
      { user: 'ana@a.test', password: 'p/', port: 1993, folder: 'Входящи/Portal' },
    ],
    ['imap://ana:secret@[::1]/', { host: '::1', isSecure: false, port: 143, folder: 'INBOX' }],
  ])('reads the mailbox %s', async (address, expected) => {
    expect((await load({ IMAP_URL: address })).imap).toMatchObject(expected);
  });

  it('reads .env as people save it, below the real variables', async () => {
    const saved = '\uFEFFPORT = 4000 \r\n  \r\nPUBLIC_URL="https://example.com/"\r\n  # A note\r\nHOST=0.0.0.0\r\n';

    const settings = await load({ HOST: '::1' }, { '.env': saved });

    expect(settings).toMatchObject({ port: 4000, publicUrl: 'https://example.com', isHttps: true, host: '::1' });
  });

  it.each([
    ['HOST=0.0.0.0\nPORT 4000\n', /\.env: line 2 is not NAME=value/],
    ['HOST=0.0.0.0\r\nPORT=eighty\r\n', /\.env:\n {2}PORT must be a whole number/],
    ['RECAPTCHA_SITE_KEY=open', /\.env:\n {2}RECAPTCHA_SECRET_KEY must be set/],
    ['DATA_DIR="/srv/portal', /\.env: DATA_DIR in line 1 needs a straight quote/],
    ['DATA_DIR = “/srv/portal”', /\.env: DATA_DIR in line 1 needs a straight quote/],
    [Buffer.from('\uFEFFPORT=4000', 'utf16le'), /\.env with the encoding UTF-8/],
  ])('names the file, key and cause in %j', async (content, mistake) => {
    await expect(load({}, { '.env': content })).rejects.toThrow(mistake);
  });

  it('blames the environment for a variable that hides a good one in .env', async () => {
    await expect(load({ PORT: 'x' }, { '.env': 'PORT=4000' })).rejects.toThrow(/the environment:\n {2}PORT/);
  });

  it('warns of a name in .env that means nothing', async () => {
    const { warnings } = await load({ EDITOR: 'vi' }, { '.env': 'PORT=4000\nSMPT_URL=smtp://localhost' });

    expect(warnings).toEqual([expect.stringMatching(/^SMPT_URL in .*\.env is not a known setting/)]);
  });
});

describe('the site config', () => {
  it('is laid over the built-in one, price by price', async () => {
    const builtIn = (await load({})).site;
    const own = { name: 'Söhne & Co', prices: { basic: 1999.99 }, schedulerUrl: 'https://example.com/book' };

    const { site } = await load({ SITE_CONFIG: 'own.json' }, { 'own.json': `\uFEFF${JSON.stringify(own)}` });

    expect(site).toEqual({ ...builtIn, ...own, prices: { ...builtIn.prices, basic: 1999.99 } });
  });

  it.each([
    ['{ "prices": { "basic": "2.500" } }', 'prices.basic must be a number'],
    ['{ "prices": { "basic": 2.505 } }', 'prices.basic must have at most two decimals'],
    ['{ "prices": { "gold": 1 } }', 'prices.gold is not a known setting'],
    ['{ "prices": 5 }', 'prices must be an object'],
    ['{ "emial": "a@example.com" }', 'emial is not a known setting'],
    ['{ "email": "nobody" }', 'email must be an e-mail address'],
    ['{ "timeZone": "Mars/Olympus" }', 'timeZone must be an IANA time zone'],
    ['{ "schedulerUrl": "javascript:void(0)" }', 'schedulerUrl must be an http or https address'],
    ['[]', 'must hold a JSON object'],
    ['{\r\n"name": "A",\r\n}', 'is not valid JSON in line 3'],
    [Buffer.from('{ "name": "Söhne" }', 'latin1'), 'with the encoding UTF-8'],
  ])('names the file, key and cause in %s', async (content, mistake) => {
    const loading = load({}, { 'site.config.json': content });

    await expect(loading).rejects.toThrow('site.config.json');
    await expect(loading).rejects.toThrow(mistake);
  });
});

describe('the public settings', () => {
  it('use the port when there is no public address', async () => {
    const settings = publicSiteSettings(await load({ PORT: '41234' }));

    expect(settings).toMatchObject({ url: 'http://localhost:41234', botCheck: { provider: 'altcha' } });
  });

  it("carry reCAPTCHA's site key and not its secret", async () => {
    const settings = publicSiteSettings(await load({ RECAPTCHA_SITE_KEY: 'open', RECAPTCHA_SECRET_KEY: 'hidden' }));

    expect(settings.botCheck).toEqual({ provider: 'recaptcha', siteKey: 'open', origin: 'https://www.google.com' });
    expect(JSON.stringify(settings)).not.toContain('hidden');
  });
});

describe('the app secret', () => {
  it('is generated once, for its owner alone, even by instances that start together', async () => {
    const settings = await load({});

    const together = await Promise.all([loadAppSecret(settings), loadAppSecret(settings)]);

    expect(new Set([...together, await loadAppSecret(settings)]).size).toBe(1);
    expect((await stat(join(settings.dataDir, 'app-secret'))).mode & 0o777).toBe(0o600);
  });

  it('names DATA_DIR when that cannot be a folder', async () => {
    const settings = await load({ DATA_DIR: 'taken' }, { taken: 'a file' });

    await expect(loadAppSecret(settings)).rejects.toThrow('DATA_DIR');
  });

  it('is APP_SECRET when that is set', async () => {
    const secret = 's'.repeat(32);

    expect(await loadAppSecret(await load({ APP_SECRET: secret }))).toBe(secret);
  });
});

import { URI } from 'otpauth';
import { describe, expect, it } from 'vitest';
import { factorPath, linkApp } from '../../testing/authenticator.ts';
import { takeQueuedMail } from '../../testing/queued-mail.ts';
import { shopOrder } from '../../testing/sample-requests.ts';
import { askForSupport, pdf, postForm } from '../../testing/support-forms.ts';
import { createTestApp } from '../../testing/test-app.ts';
import { ana, outcome } from '../../testing/visitor.ts';

const currentPassword = ana.password;
const https = { variables: { PUBLIC_URL: 'https://agency.test' } };
const send = async (visitor, action, body) => outcome(await visitor.post(`${factorPath}/${action}`, body));

describe('turning the second factor on', () => {
  it('takes the password and a right code, and changes nothing before', async () => {
    const site = await createTestApp();
    const client = await site.signedInClient();

    expect(await send(client, 'confirm', { totp: '123456' })).toBe('409 setupNotStarted');
    expect(await send(client, 'setup', { currentPassword: 'wrong' })).toBe('400 wrongPassword');
    expect(await send(client, 'setup', { currentPassword })).toBe('200');
    expect(await send(client, 'confirm', { totp: 'guess' })).toBe('400 wrongTotp');
    expect(outcome(await site.visitor().logIn())).toBe('200');
  });

  it("takes five guesses a minute at the offered secret's code, and none after a quarter of an hour", async () => {
    const site = await createTestApp();
    const [guesser, latecomer] = [await site.signedInClient(), await site.signedInClient('ben')];
    await send(guesser, 'setup', { currentPassword });
    const { uri } = (await latecomer.post(`${factorPath}/setup`, { currentPassword })).json();

    const outcomes = [];
    for (let guess = 0; guess < 6; guess++) outcomes.push(await send(guesser, 'confirm', { totp: 'guess' }));
    site.passTime(15 * 60_000);
    const totp = URI.parse(uri).generate({ timestamp: site.clock().getTime() });

    expect(outcomes).toEqual([...Array(5).fill('400 wrongTotp'), '429 tooManyRequests']);
    expect(await send(latecomer, 'confirm', { totp })).toBe('409 setupNotStarted');
  });

  it('tries only five of the guesses that are sent together', async () => {
    const site = await createTestApp();
    const guesser = await site.signedInClient();
    const { uri } = (await guesser.post(`${factorPath}/setup`, { currentPassword })).json();
    const guesses = [...Array(20).fill('guess'), URI.parse(uri).generate({ timestamp: site.clock().getTime() })];

    const outcomes = await Promise.all(guesses.map((totp) => send(guesser, 'confirm', { totp })));

    expect(outcomes.filter((each) => each !== '429 tooManyRequests')).toHaveLength(5);
    expect(await site.rows('secondFactors')).toHaveLength(outcomes.includes('200') ? 1 : 0);
  });

  it('ends the other sessions, tells the owner, and stores nothing that a copy of the database could use', async () => {
    const site = await createTestApp();
    const client = await site.signedInClient();
    const elsewhere = site.visitor();
    await elsewhere.logIn();

    const { secret, recoveryCodes } = await linkApp(site, client);

    expect((await client.get(factorPath)).json()).toEqual({
      isEnabled: true,
      isRequired: false,
      recoveryCodesLeft: 10,
    });
    expect(outcome(await elsewhere.get('/auth/me'))).toBe('401 unauthorized');
    expect(await takeQueuedMail(site)).toMatchObject([{ subject: expect.stringContaining('Two-step login is on') }]);
    const stored = JSON.stringify(await Promise.all(['secondFactors', 'recoveryCodes', 'sessions'].map(site.rows)));
    expect(stored).not.toMatch(new RegExp(`${secret}|${recoveryCodes[0].replaceAll('-', '-?')}`, 'i'));
  });
});

describe('a second factor that is on', () => {
  it.each(['setup', 'recovery-codes', 'remove'])('allows %s only with the password and a code', async (action) => {
    const site = await createTestApp();
    const client = await site.signedInClient();
    const totp = (await linkApp(site, client)).nextCode();

    expect(await send(client, action, { currentPassword })).toBe('400 totpRequired');
    expect(await send(client, action, { currentPassword, totp: 'guess' })).toBe('400 wrongTotp');
    expect(await send(client, action, { currentPassword: 'wrong', totp })).toBe('400 wrongPassword');
    expect(await send(client, action, { currentPassword, totp })).toBe('200');
    expect(outcome(await site.visitor().logIn())).toBe(action === 'remove' ? '200' : '401 totpRequired');
  });

  it('voids the old recovery codes with the new', async () => {
    const site = await createTestApp();
    const client = await site.signedInClient();
    const old = await linkApp(site, client);

    const renewed = await client.post(`${factorPath}/recovery-codes`, { currentPassword, totp: old.nextCode() });

    expect(outcome(await site.visitor().logIn({ totp: old.recoveryCodes[0] }))).toBe('401 wrongTotp');
    expect(outcome(await site.visitor().logIn({ totp: renewed.json().recoveryCodes[0] }))).toBe('200');
  });

  it('can be replaced with a recovery code, which voids the old app and codes', async () => {
    const site = await createTestApp();
    const client = await site.signedInClient();
    const lost = await linkApp(site, client);

    const found = await linkApp(site, client, lost.recoveryCodes[0]);

    for (const totp of [lost.nextCode(), lost.recoveryCodes[1]]) {
      expect(outcome(await site.visitor().logIn({ totp }))).toBe('401 wrongTotp');
    }
    expect(outcome(await site.visitor().logIn({ totp: found.nextCode() }))).toBe('200');
  });
});

describe('staff on https', () => {
  it("reach neither the office nor a client's file until they have one, and cannot turn it off", async () => {
    const site = await createTestApp(https);
    const [client, partner] = [await site.signedInClient(), await site.signedInFounder('Mia')];
    await linkApp(site, partner);
    await client.post('/orders', shopOrder);
    await partner.patch('/api/staff/orders/ORD-1001', { status: 'inProgress' });
    const uploads = [
      await askForSupport(client, { files: [pdf()] }),
      await postForm(partner, '/api/staff/orders/ORD-1001/news', { fields: { title: 'Report' }, files: [pdf()] }),
    ];
    const paths = ['/api/staff/orders', ...uploads.map((upload) => upload.json().attachments[0].url)];
    const founder = await site.signedInFounder();
    const reach = () => Promise.all(paths.map(async (path) => outcome(await founder.get(path))));
    expect(await reach()).toEqual(['403 totpSetupRequired', '404 notFound', '404 notFound']);

    const app = await linkApp(site, founder);

    expect(await reach()).toEqual(['200', '200', '200']);
    expect(await send(founder, 'remove', { currentPassword, totp: app.nextCode() })).toBe('403 staffAccount');
  });
});

import { describe, expect, it } from 'vitest';
import { dayMs } from '../../platform/time/clock.ts';
import { takeQueuedMail } from '../../testing/queued-mail.ts';
import { createTestApp } from '../../testing/test-app.ts';
import { ana, outcome } from '../../testing/visitor.ts';
import { changeEmail } from './change-account.ts';

const currentPassword = ana.password;
const newPassword = 'Another-horse-2!';
const firefox = 'Mozilla/5.0 (Windows NT 10.0; Win64; x64; rv:133.0) Gecko/20100101 Firefox/133.0';

async function anaOnTwoDevices(userAgent = firefox) {
  const site = await createTestApp();
  const client = await site.signedInClient();
  const laptop = site.visitor();
  site.passTime(1000);
  await laptop.logIn({}, { 'user-agent': userAgent });
  return { site, client, laptop };
}

const isSignedIn = async (visitor) => (await visitor.get('/auth/me')).statusCode === 200;
const sessionsOf = async (visitor) => (await visitor.get('/api/account/sessions')).json();

describe('the profile', () => {
  it('changes only the fields that are sent, and never the role or the address', async () => {
    const client = await (await createTestApp()).signedInClient();

    await client.patch('/api/account', { lastName: "O'Brien & Söhne", username: 'ANA', language: 'de' });
    expect(outcome(await client.patch('/api/account', { role: 'staff', email: 'new@example.com' }))).toBe('200');

    expect((await client.get('/auth/me')).json()).toMatchObject({
      firstName: ana.firstName,
      lastName: "O'Brien & Söhne",
      username: 'ANA',
      language: 'de',
      role: 'client',
      email: ana.email,
    });
  });

  it('gives a username to one of two who want it at once', async () => {
    const site = await createTestApp();
    const [first, second] = [await site.signedInClient(), await site.signedInClient('ben')];

    const answers = await Promise.all([
      first.patch('/api/account', { username: 'Иван' }),
      second.patch('/api/account', { username: 'иван' }),
    ]);

    expect(answers.map(outcome).sort()).toEqual(['200', '409 usernameTaken']);
    expect(answers.map((answer) => answer.json().fields)).toContainEqual({ username: 'usernameTaken' });
  });
});

describe('a change of password or address', () => {
  it('refuses an address that was taken after the route had found it free', async () => {
    const site = await createTestApp();
    await site.signedInClient();
    const [[user], [session]] = [await site.rows('users'), await site.rows('sessions')];
    await site.signedInClient('ben');

    const caller = { user, sessionId: session.id };

    await expect(changeEmail(site, caller, 'ben@example.com')).rejects.toMatchObject({ code: 'emailTaken' });
  });

  it('to a new password ends the other sessions, and mails a notice', async () => {
    const { site, client, laptop } = await anaOnTwoDevices();

    await client.post('/api/account/password', { currentPassword, newPassword });

    expect([await isSignedIn(client), await isSignedIn(laptop)]).toEqual([true, false]);
    expect(outcome(await laptop.logIn({ password: newPassword }))).toBe('200');
    expect(await takeQueuedMail(site)).toMatchObject([
      { to: ana.email, body: { heading: 'Your password has been changed' } },
    ]);
  });

  it('to a free address tells the old one, and to a taken one is refused', async () => {
    const site = await createTestApp();
    const client = await site.signedInClient();
    await site.signedInClient('ben');
    const change = async (email) => outcome(await client.post('/api/account/email', { currentPassword, email }));

    expect([await change('BEN@example.com'), await change('new@example.com')]).toEqual(['409 emailTaken', '200']);

    expect(outcome(await site.visitor().logIn({ email: 'NEW@example.com' }))).toBe('200');
    expect(await takeQueuedMail(site)).toMatchObject([
      { to: ana.email, body: { facts: [{ value: 'new@example.com' }] } },
    ]);
  });

  it('needs the current password, and stops after five wrong ones across the calls', async () => {
    const client = await (await createTestApp()).signedInClient();
    const body = { currentPassword: 'wrong', newPassword, email: 'new@example.com' };

    for (const call of ['password', 'email', 'close', 'password', 'email']) {
      const response = await client.post(`/api/account/${call}`, body);
      expect([outcome(response), response.json().fields]).toEqual([
        '400 wrongPassword',
        { currentPassword: 'wrongPassword' },
      ]);
    }

    expect(outcome(await client.post('/api/account/close', { currentPassword }))).toBe('429 tooManyRequests');
    expect(await isSignedIn(client)).toBe(true);
  });
});

describe('sessions', () => {
  it('are listed with the current one first, by browser and system, until they expire', async () => {
    const { site, client, laptop } = await anaOnTwoDevices();

    expect(await sessionsOf(client)).toMatchObject([
      { isCurrent: true },
      { isCurrent: false, browser: 'Firefox', system: 'Windows' },
    ]);
    site.passTime(dayMs - 1);
    expect(await sessionsOf(laptop)).toMatchObject([{ isCurrent: true }]);
  });

  it('keep nothing of an unknown browser', async () => {
    const { laptop } = await anaOnTwoDevices('anas-own-script/1.0 (room 12)');

    expect((await sessionsOf(laptop))[0]).toMatchObject({ browser: '', system: '' });
  });

  it('can be ended one by one, by their owner only', async () => {
    const { site, client, laptop } = await anaOnTwoDevices();
    const ben = await site.signedInClient('ben');
    const [own, other] = await sessionsOf(client);

    expect(outcome(await ben.delete(`/api/account/sessions/${other.id}`))).toBe('404 notFound');
    await client.delete(`/api/account/sessions/${other.id}`);
    expect([await isSignedIn(client), await isSignedIn(laptop)]).toEqual([true, false]);

    await client.delete(`/api/account/sessions/${own.id}`);
    expect(client.cookies).toEqual({});
  });

  it('can all be ended but the current one', async () => {
    const { site, client, laptop } = await anaOnTwoDevices();
    const ben = await site.signedInClient('ben');

    await client.delete('/api/account/sessions');

    expect([await isSignedIn(client), await isSignedIn(laptop), await isSignedIn(ben)]).toEqual([true, false, true]);
  });
});

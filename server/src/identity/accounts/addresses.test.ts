import { describe, expect, it } from 'vitest';
import { consult, slotsAhead } from '../../testing/sample-bookings.ts';
import { createTestApp } from '../../testing/test-app.ts';
import { createTestOffice } from '../../testing/test-office.ts';
import { ana, outcome } from '../../testing/visitor.ts';

async function addressAfterLogin(site, email) {
  const visitor = site.visitor();
  await visitor.logIn({ email });
  return (await visitor.get('/auth/me')).json().email;
}

describe('an address', () => {
  it.each([
    ['lena@müller.example', 'lena@xn--mller-kva.example'],
    ['lena@xn--mller-kva.example', 'Lena@MU\u0308LLER.example'],
    ['иван@пример.бг', 'ИВАН@xn--e1afmkfd.xn--90ae'],
    ['lena@straße.example', 'lena@xn--strae-oqa.example'],
    ['lena@example.com', '\u200e lena@exam\u00adple.com\u200b'],
  ])('%s is one account with %j, and is shown as it was typed', async (email, other) => {
    const site = await createTestApp();
    await site.visitor().register({ email });

    expect(await addressAfterLogin(site, other)).toBe(email);
    expect(outcome(await site.visitor().register({ email: other, username: 'other' }))).toBe('409 emailTaken');
  });

  it.each([
    ['lena@straße.example', 'lena@strasse.example'],
    ['straße@example.com', 'strasse@example.com'],
  ])('%s is not %s', async (email, other) => {
    const site = await createTestApp();
    await site.visitor().register({ email });
    await site.visitor().register({ email: other, username: 'other' });

    expect([await addressAfterLogin(site, email), await addressAfterLogin(site, other)]).toEqual([email, other]);
  });

  it('is stored without invisible marks, and counts against its limits in any spelling', async () => {
    const { site, office } = await createTestOffice();
    const [first, second] = slotsAhead(site, 1);

    await consult(site.visitor(), first, { email: '\u202alena@müller.example\u202c' });

    expect(await office.read('meetings')).toMatchObject([{ attendee: { email: 'lena@müller.example' } }]);
    const again = await consult(site.visitor(), second, { email: 'lena@xn--mller-kva.example' });
    expect(outcome(again)).toBe('409 consultationBooked');
  });
});

describe('an address that cannot be delivered', () => {
  it('is a field error', async () => {
    const visitor = (await createTestApp()).visitor();
    const mailboxes = ['mira..holt', '.mira', 'mira.', 'm'.repeat(65), '\u200b'].map((name) => `${name}@example.com`);
    const domains = [
      '-a.com',
      'a-.com',
      '-ü.com',
      'a..com',
      `${'a'.repeat(64)}.com`,
      'a.123',
      '10.0.0.12',
      'xn--a.com',
    ];

    for (const email of [...mailboxes, ...domains.map((domain) => `mira@${domain}`)]) {
      expect((await visitor.register({ email })).json().fields, email).toEqual({ email: 'invalidEmail' });
    }
    for (const email of ["o'neil+tag@a-b.example.co.uk", 'a-.b@1a.com', 'राम@उदाहरण.भारत']) {
      expect(outcome(await visitor.enquire({ email })), email).toBe('200');
    }
  });

  it('is refused wherever an address is taken', async () => {
    const { site, client, clientId, founder } = await createTestOffice();
    const email = 'mira..holt@example.com';

    const answers = [
      await client.enquire({ email }),
      await consult(client, slotsAhead(site, 1)[0], { email }),
      await client.post('/api/account/email', { email, currentPassword: ana.password }),
      await founder.post('/api/staff/clients', { ...ana, email, language: 'en' }),
      await founder.patch(`/api/staff/clients/${clientId}`, { email }),
    ];

    expect(answers.map((answer) => answer.json().fields)).toEqual(Array(5).fill({ email: 'invalidEmail' }));
  });
});

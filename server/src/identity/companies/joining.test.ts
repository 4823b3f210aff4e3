import { maxPeople } from '@brace/contract';
import { describe, expect, it } from 'vitest';
import { dayMs } from '../../platform/time/clock.ts';
import { choosePassword } from '../../testing/password-link.ts';
import { linkTo, takeQueuedMail } from '../../testing/queued-mail.ts';
import { book, slotsAhead } from '../../testing/sample-bookings.ts';
import { shopOrder } from '../../testing/sample-requests.ts';
import { askForSupport } from '../../testing/support-forms.ts';
import { idOf, readAs } from '../../testing/test-company.ts';
import { officeOf } from '../../testing/test-office.ts';
import { writeRemote } from '../../testing/test-packages.ts';
import { contentOf } from '../../testing/test-place.ts';
import { createTestSite } from '../../testing/test-site.ts';
import { ana, outcome } from '../../testing/visitor.ts';

const newcomer = { firstName: 'Tom', lastName: 'Techie', password: ana.password };
const tomsAddress = 'tom@example.com';
const tokenIn = (link) => new URL(link, 'http://site').searchParams.get('token');

async function anaOwning(paths = ['/', '/confirm-email', '/join']) {
  const site = await createTestSite();
  await writeRemote(site.packagesDir, { paths });
  await site.publish();
  const takeMail = () => takeQueuedMail(site);
  const confirm = async (link) =>
    outcome(await site.visitor().post('/api/account/confirm-email', { token: tokenIn(link) }));

  async function confirmedClient(username) {
    const client = await site.signedInClient(username);
    await confirm(linkTo('/confirm-email', await takeMail()));
    return client;
  }
  const owner = await confirmedClient('ana');

  async function invite(email = tomsAddress, role = 'technical') {
    expect(outcome(await owner.post('/api/company/invitations', { email, role }))).toBe('200');
    return tokenIn(linkTo('/join', await takeMail()));
  }
  const join = async (body, by = site.visitor(), headers = {}) =>
    outcome(await by.post('/api/company/join', body, headers));
  const members = async () =>
    (await readAs(owner, '/api/company')).members.map(({ email, role }) => `${email} ${role}`);
  return { site, owner, takeMail, confirm, confirmedClient, invite, join, members };
}

describe('an invitation', () => {
  it('is not used up by opening it, makes a confirmed account in the company, and tells the owners', async () => {
    const { site, owner, takeMail, invite, join, members } = await anaOwning();
    await owner.patch('/api/company', { name: 'Петров & Söhne <b>' });
    await owner.post('/orders', shopOrder);
    const token = await invite();
    const tom = site.visitor();
    const preview = { companyName: 'Петров & Söhne <b>', email: tomsAddress, role: 'technical', hasAccount: false };
    expect(await readAs(tom, `/api/company/invitation?token=${token}`)).toEqual(preview);

    expect(await join({ token, ...newcomer })).toBe('200');

    await tom.logIn({ email: tomsAddress });
    expect(await readAs(tom, '/auth/me')).toMatchObject({ isEmailConfirmed: true, company: { role: 'technical' } });
    expect(outcome(await tom.get('/orders/ORD-1001'))).toBe('200');
    expect((await members()).sort()).toEqual([`${ana.email} owner`, `${tomsAddress} technical`]);
    expect(await takeMail()).toMatchObject([{ to: ana.email, body: { heading: 'Somebody has joined your company' } }]);
    expect(await site.rows('companies')).toHaveLength(1);
    expect(await join({ token, ...newcomer })).toBe('400 invalidToken');
  });

  it('names what is missing or weak, and stays good', async () => {
    const { site, invite, join } = await anaOwning();
    const token = await invite();
    const fieldsFor = async (body) =>
      (await site.visitor().post('/api/company/join', { token, ...body })).json().fields;

    expect(await fieldsFor({})).toEqual({ firstName: 'required', lastName: 'required', password: 'required' });
    expect(await fieldsFor({ ...newcomer, password: 'short' })).toEqual({ password: 'passwordTooShort' });
    expect(await join({ token, ...newcomer })).toBe('200');
  });

  it('makes one account of a double click, and answers a retry as it did the first time', async () => {
    const { site, invite, join } = await anaOwning();
    const body = { token: await invite(), ...newcomer };
    const send = () => join(body, site.visitor(), { 'idempotency-key': 'once' });

    expect([...(await Promise.all([send(), send()])), await send()]).toEqual(['200', '200', '200']);

    expect(await site.rows('users')).toHaveLength(2);
    expect(JSON.stringify(await contentOf(site))).not.toContain(body.token);
  });

  it('ends after seven days, when it is withdrawn or sent again, and when its sender is no owner any more', async () => {
    const { site, owner, invite, join } = await anaOwning();
    const tokens = [await invite(), await invite('TOM@example.com'), await invite('una@example.com')];
    const { invitations } = await readAs(owner, '/api/company');
    expect(invitations.map(({ email }) => email)).toEqual(['TOM@example.com', 'una@example.com']);

    await owner.delete(`/api/company/invitations/${invitations[0].id}`);
    await site.signedInMember(owner, 'owner', 'olga');
    for (const token of tokens.slice(0, 2)) expect(await join({ token, ...newcomer })).toBe('400 invalidToken');

    site.passTime(7 * dayMs);
    expect(await join({ token: tokens[2], ...newcomer })).toBe('400 invalidToken');

    await owner.logIn();
    const token = await invite();
    await owner.patch(`/api/company/members/${await idOf(owner)}`, { role: 'billing' });
    expect(await join({ token, ...newcomer })).toBe('400 invalidToken');
  });

  it("takes the login of an address that has an account, and gives that account's holder nothing by itself", async () => {
    const { site, invite, join, members } = await anaOwning();
    const [tom, ben] = [await site.signedInClient('tom'), await site.signedInClient('ben')];
    const token = await invite('TOM@Example.com');

    expect(await readAs(tom, `/api/company/invitation?token=${token}`)).toMatchObject({
      email: tomsAddress,
      hasAccount: true,
    });
    expect(await members()).toHaveLength(1);
    expect(await join({ token, ...newcomer })).toBe('409 logInFirst');
    expect(await join({ token }, ben)).toBe('409 logInFirst');
    expect(await join({ token: 'a-guess' }, tom)).toBe('400 invalidToken');

    expect(await join({ token }, tom)).toBe('200');
    expect(await readAs(tom, '/auth/me')).toMatchObject({ isEmailConfirmed: true, company: { role: 'technical' } });
  });

  it('is refused, with the reason, to an account whose own company has records or other members', async () => {
    const { site, invite, join, confirmedClient } = await anaOwning();
    const uses = {
      order: (client) => client.post('/orders', shopOrder),
      request: askForSupport,
      meeting: (client) => book(client, slotsAhead(site, 1)[0]),
      colleague: (client) => site.signedInMember(client, 'billing', 'bea'),
    };

    for (const [name, use] of Object.entries(uses)) {
      const client = await confirmedClient(name);
      await use(client);
      expect(await join({ token: await invite(`${name}@example.com`) }, client), name).toBe('409 companyInUse');
    }
  });

  it('comes in the language asked for, also when it is sent again', async () => {
    const { owner, takeMail } = await anaOwning();

    await owner.post('/api/company/invitations', { email: tomsAddress, role: 'billing', language: 'de' });
    await owner.post('/api/company/invitations', { email: tomsAddress, role: 'billing' });

    expect(await takeMail()).toMatchObject([{ to: tomsAddress, body: { language: 'de' } }]);
  });
});

describe('inviting', () => {
  const ask = async (by, email = tomsAddress, base = '/api/company') =>
    outcome(await by.post(`${base}/invitations`, { email, role: 'owner' }));

  it('is for a confirmed owner, also when a founder does it, and not for a founder or a member', async () => {
    const { site, owner } = await anaOwning();
    const [stranger, founder] = [await site.signedInClient('ben'), await site.signedInFounder()];
    const officeOfCompany = async (client) => `/api/staff/companies/${(await readAs(client, '/api/company')).id}`;

    expect(await ask(stranger)).toBe('403 emailUnconfirmed');
    expect(await ask(founder, tomsAddress, await officeOfCompany(stranger))).toBe('403 emailUnconfirmed');
    expect(await ask(founder)).toBe('403 staffAccount');
    expect(await ask(owner, ' ANA@example.com ')).toBe('409 alreadyMember');
    expect(await ask(founder, tomsAddress, await officeOfCompany(owner))).toBe('200');
  });

  it('names the package to release while the live site has no page for the link', async () => {
    const { owner } = await anaOwning(['/', '/confirm-email']);

    const refusal = await owner.post('/api/company/invitations', { email: tomsAddress, role: 'owner' });

    expect([refusal.statusCode, refusal.json().message]).toEqual([409, expect.stringContaining('mf-auth')]);
  });

  it('cannot flood an address, or grow a company without end', async () => {
    const { owner } = await anaOwning();
    const outcomes = [];
    for (let sent = 0; sent < 6; sent++) outcomes.push(await ask(owner));
    expect(outcomes).toEqual([...Array(5).fill('200'), '429 tooManyRequests']);

    for (let invited = 2; invited < maxPeople; invited++) await ask(owner, `person${invited}@example.com`);
    expect(await ask(owner, 'one-more@example.com')).toBe('409 tooManyPeople');
  });
});

describe('a change of address', () => {
  const change = async (client, email) =>
    outcome(await client.post('/api/account/email', { email, currentPassword: ana.password }));

  it('voids the invitations of a company of one, so that nobody joins an account under a stranger’s address', async () => {
    const { owner, invite, join } = await anaOwning();
    const token = await invite();

    await change(owner, 'victim@example.com');

    expect(await readAs(owner, '/auth/me')).toMatchObject({ email: 'victim@example.com', isEmailConfirmed: false });
    expect(await join({ token, ...newcomer })).toBe('400 invalidToken');
  });

  it('waits for the new address to confirm in a company with other members', async () => {
    const { site, owner, takeMail, confirm } = await anaOwning();
    await site.signedInMember(owner, 'technical', 'tom');

    expect(await change(owner, 'new@example.com')).toBe('200');
    expect(await readAs(owner, '/auth/me')).toMatchObject({
      email: ana.email,
      pendingEmail: 'new@example.com',
      isEmailConfirmed: true,
    });
    await owner.post('/api/account/confirmation');
    const mails = await takeMail();
    expect(mails.map(({ to }) => to).sort()).toEqual([ana.email, 'new@example.com', 'new@example.com']);

    const link = linkTo('/confirm-email', mails);
    expect([await confirm(link), await confirm(link)]).toEqual(['200', '200']);
    expect(await readAs(owner, '/auth/me')).toMatchObject({
      email: 'new@example.com',
      pendingEmail: null,
      isEmailConfirmed: true,
    });
    expect(await takeMail()).toMatchObject([
      { to: ana.email, body: { heading: 'Your email address has been changed' } },
    ]);
  });

  it("waits also when a founder corrects a member's address, who keeps their password and their mail meanwhile", async () => {
    const { site, owner, takeMail, confirm } = await anaOwning();
    const tom = await site.signedInMember(owner, 'technical', 'tom');
    const office = officeOf(await site.signedInFounder());
    const path = `clients/${await idOf(tom)}`;

    await office.patch(path, { email: 'new@example.com' });
    expect(await office.read(path)).toMatchObject({
      email: tomsAddress,
      pendingEmail: 'new@example.com',
      status: 'active',
    });
    const mails = await takeMail();
    expect(linkTo('/reset-password', mails)).toBeUndefined();

    await confirm(linkTo('/confirm-email', mails));
    expect(await readAs(tom, '/auth/me')).toMatchObject({ email: 'new@example.com', isEmailConfirmed: true });
  });

  it('that is confirmed as its member is removed fails neither', async () => {
    const { site, owner, takeMail, confirm } = await anaOwning();
    const olga = await site.signedInMember(owner, 'owner', 'olga');
    await change(owner, 'new@example.com');
    const link = linkTo('/confirm-email', await takeMail());
    await owner.post('/api/company/invitations', { email: tomsAddress, role: 'billing' });
    const path = `/api/company/members/${await idOf(owner)}`;

    expect(await Promise.all([confirm(link), olga.delete(path).then(outcome)])).toEqual(['200', '200']);
  });

  it.each([
    ['asking for the present address', '400 invalidToken', ({ owner }) => change(owner, ana.email)],
    [
      'a new password',
      '400 invalidToken',
      ({ owner }) =>
        owner.post('/api/account/password', { currentPassword: ana.password, newPassword: 'Another-horse-2!' }),
    ],
    [
      'disabling the account',
      '400 invalidToken',
      async ({ site, owner }) =>
        officeOf(await site.signedInFounder()).patch(`clients/${await idOf(owner)}`, { isDisabled: true }),
    ],
    ['a week', '400 invalidToken', ({ site }) => site.passTime(7 * dayMs)],
    ['somebody who registers that address', '409 emailTaken', ({ site }) => site.signedInClient('new')],
  ])('that waits is undone by %s', async (_name, refusal, intervene) => {
    const world = await anaOwning();
    await world.site.signedInMember(world.owner, 'technical', 'tom');
    await change(world.owner, 'new@example.com');
    const link = linkTo('/confirm-email', await world.takeMail());

    await intervene(world);

    expect(await world.confirm(link)).toBe(refusal);
    expect((await world.site.rows('users')).find(({ username }) => username === 'ana').email).toBe(ana.email);
  });
});

describe('a password reset', () => {
  it("voids the account's invitations, and names who else is in its company", async () => {
    const { site, owner, takeMail, invite, join } = await anaOwning();
    await site.signedInMember(owner, 'owner', 'olga');
    const token = await invite();
    const visitor = site.visitor();
    await visitor.post('/auth/forgot-password', { ...ana, recaptchaToken: await visitor.botToken('forgot_password') });
    const code = (await takeMail())[0].body.facts[0].value;

    await choosePassword(visitor, `/?${new URLSearchParams({ email: ana.email, code })}`);

    expect((await takeMail())[0].body.facts).toContainEqual({
      label: 'Also in your company',
      value: 'olga@example.com',
    });
    expect(await join({ token, ...newcomer })).toBe('400 invalidToken');
  });
});

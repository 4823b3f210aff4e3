import { profile, projectReference, supportTitle } from '@brace/contract';
import { describe, expect, it } from 'vitest';
import { admit, authenticate } from '../../identity/login/authenticate.ts';
import { dayMs } from '../../platform/time/clock.ts';
import { choosePassword, chosenPassword } from '../../testing/password-link.ts';
import { priced, shopOrder } from '../../testing/sample-requests.ts';
import { createTestOffice } from '../../testing/test-office.ts';
import { ana, outcome } from '../../testing/visitor.ts';

const ivan = { firstName: 'Иван', lastName: 'Петров', email: 'ivan+shop@example.com', language: 'bg' };

async function ivanInvited() {
  const test = await createTestOffice();
  const invite = async () => (await test.founder.post('/api/staff/clients', ivan, { 'idempotency-key': 'a' })).json();
  const invited = await invite();
  const [mail] = await test.takeMail();
  return { ...test, invite, invited, mail, path: `clients/${invited.id}`, link: mail.body.button.path };
}

describe('an invitation', () => {
  it('makes one account, whose owner can choose a password for seven days', async () => {
    const { site, invite, invited, mail, link } = await ivanInvited();
    expect(await invite()).toEqual(invited);
    expect(invited).toMatchObject({ ...ivan, status: 'invited' });
    expect(profile.safeParse(invited).success).toBe(true);
    expect(mail).toMatchObject({ to: ivan.email, body: { language: 'bg' } });

    site.passTime(7 * dayMs - 1);

    expect(await choosePassword(site.visitor(), link)).toBe('200');
    expect(outcome(await site.visitor().logIn({ email: ivan.email, password: chosenPassword }))).toBe('200');
  });

  it('ends after that', async () => {
    const { site, link } = await ivanInvited();

    site.passTime(7 * dayMs);

    expect(await choosePassword(site.visitor(), link)).toBe('400 invalidResetCode');
  });

  it('is sent again only while no password is chosen, and never to a taken address', async () => {
    const { site, office, founder, path, takeMail } = await ivanInvited();

    await office.post(`${path}/invitation`);

    expect(await choosePassword(site.visitor(), (await takeMail())[0].body.button.path)).toBe('200');
    expect(await office.post(`${path}/invitation`)).toBe('409 notInvited');
    const taken = await founder.post('/api/staff/clients', { ...ivan, email: 'ANA@example.com' });
    expect(taken.json()).toMatchObject({ code: 'emailTaken', fields: { email: 'emailTaken' } });
  });

  it('follows a corrected address, which the mistyped one is not told', async () => {
    const { site, office, path, link, takeMail } = await ivanInvited();

    await office.patch(path, { email: 'right@example.com' });

    const mails = await takeMail();
    const mailTo = (address) => mails.find(({ to }) => to === address);
    expect(JSON.stringify(mailTo(ivan.email))).not.toContain('right');
    expect(await choosePassword(site.visitor(), link)).toBe('400 invalidResetCode');
    expect(await choosePassword(site.visitor(), mailTo('right@example.com').body.button.path)).toBe('200');
  });
});

describe('a client in the office', () => {
  it('is signed out by a corrected address, and found by it', async () => {
    const { office, client, clientId } = await createTestOffice();

    expect(await office.patch(`clients/${clientId}`, { email: 'max@agency.test' })).toBe('409 emailTaken');
    expect(await office.patch(`clients/${clientId}`, { email: 'right@example.com' })).toBe('200');

    expect(outcome(await client.get('/auth/me'))).toBe('401 unauthorized');
    expect(await office.read('clients?search=right@')).toMatchObject([{ id: clientId }]);
    expect(await office.read(`audit?clientId=${clientId}`)).toMatchObject([
      { from: ana.email, to: 'right@example.com' },
    ]);
  });

  it('gets their waiting mail at a corrected address, and is told to log in with it', async () => {
    const { office, client, clientId, takeMail } = await createTestOffice();
    await client.post('/orders', shopOrder);
    await client.enquire();

    await office.patch(`clients/${clientId}`, { email: 'right@example.com' });

    const mails = await takeMail();
    const subjectsTo = (address) => mails.filter(({ to }) => to === address).map(({ subject }) => subject);
    expect(subjectsTo('right@example.com').sort()).toEqual([
      'Brace Studio: we have received your order ORD-1001',
      'Brace Studio: your account now uses this address',
    ]);
    expect(subjectsTo(ana.email)).toContain('Brace Studio: we have received your message');
  });

  it('loses a site that was recorded by mistake, unless support has been ordered for it', async () => {
    const { office, founder, client, clientId } = await createTestOffice();
    const remove = async (orderNumber) => outcome(await founder.delete(`/api/staff/orders/${orderNumber}`));
    for (const title of ['Wrong', 'Right']) await office.post(`clients/${clientId}/sites`, { title });
    await client.post('/orders', { category: 'support', ...priced('hours5'), title: 'Right (ORD-1002)' });

    expect(await remove('ORD-1001')).toBe('200');
    expect(await remove('ORD-1002')).toBe('409 siteInUse');
    expect(await remove('ORD-1003')).toBe('409 forbiddenMove');

    expect((await client.get('/orders')).json()).toMatchObject([{ category: 'support' }, { title: 'Right' }]);
    expect((await office.read('audit'))[0]).toMatchObject({ action: 'siteRemoved', actorEmail: 'max@agency.test' });
  });

  it('is not changed by a founder who has not seen their new address', async () => {
    const { office, client, clientId } = await createTestOffice();
    const { version } = await office.read(`clients/${clientId}`);

    await client.post('/api/account/email', { email: 'own@example.com', currentPassword: ana.password });

    expect(await office.patch(`clients/${clientId}`, { email: 'other@example.com', version })).toBe('409 editConflict');
  });

  it('can neither sign in nor reset the password while disabled, and loses no record', async () => {
    const { site, office, client, clientId, takeMail } = await createTestOffice();
    await client.post('/orders', shopOrder);
    await takeMail();
    const loginUnderWay = await authenticate(site.database, ana);

    await office.patch(`clients/${clientId}`, { isDisabled: true });

    expect(outcome(await client.get('/auth/me'))).toBe('401 unauthorized');
    await expect(admit(site.database, loginUnderWay)).rejects.toMatchObject({ code: 'accountDisabled' });
    expect(outcome(await client.logIn({ password: 'Wrong-horse-1!' }))).toBe('401 wrongCredentials');
    expect(outcome(await client.logIn())).toBe('403 accountDisabled');
    const recaptchaToken = await client.botToken('forgot_password');
    expect(outcome(await client.post('/auth/forgot-password', { email: ana.email, recaptchaToken }))).toBe('200');
    expect(await takeMail()).toEqual([]);

    await office.patch(`clients/${clientId}`, { isDisabled: false });
    await client.logIn();
    expect((await client.get('/orders')).json()).toHaveLength(1);
  });

  it('can order support for a site that was built before the portal', async () => {
    const { office, founder, client, clientId } = await createTestOffice();

    const site = (await founder.post(`/api/staff/clients/${clientId}/sites`, { title: 'Old shop' })).json();

    expect(site).toMatchObject({ category: 'web-dev', status: 'completed', amount: 0, isEarlierWork: true });
    const support = { category: 'support', title: supportTitle(projectReference(site)), ...priced('hours5') };
    expect(outcome(await client.post('/orders', support))).toBe('200');
    expect((await office.read(`clients/${clientId}`)).statistics.totalSpent).toBe(support.amount);
  });

  it('is never a founder', async () => {
    const { office, founder } = await createTestOffice();
    const path = `clients/${(await founder.get('/auth/me')).json().id}`;

    expect(await office.read('clients')).toMatchObject([{ email: ana.email }]);
    expect(await office.read(path)).toMatchObject({ code: 'notFound' });
    expect(await office.patch(path, { isDisabled: true })).toBe('404 notFound');
    expect(await office.post(`${path}/sites`, { title: 'Ours' })).toBe('404 notFound');
  });
});

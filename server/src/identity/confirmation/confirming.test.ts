import { describe, expect, it } from 'vitest';
import { dayMs } from '../../platform/time/clock.ts';
import { choosePassword, chosenPassword } from '../../testing/password-link.ts';
import { linkTo, takeQueuedMail } from '../../testing/queued-mail.ts';
import { book, slotsAhead } from '../../testing/sample-bookings.ts';
import { shopOrder } from '../../testing/sample-requests.ts';
import { anasRequest, askForSupport, pdf } from '../../testing/support-forms.ts';
import { officeOf } from '../../testing/test-office.ts';
import { writeRemote } from '../../testing/test-packages.ts';
import { createTestSite } from '../../testing/test-site.ts';
import { ana, outcome } from '../../testing/visitor.ts';

const isConfirmed = async (client) => (await client.get('/auth/me')).json().isEmailConfirmed;
const changeAddress = (client, email) => client.post('/api/account/email', { email, currentPassword: ana.password });

async function anaRegistered() {
  const site = await createTestSite();
  async function publish(paths) {
    await writeRemote(site.packagesDir, { paths });
    await site.publish();
  }
  await publish(['/', '/confirm-email']);
  const client = await site.signedInClient();
  const takeMail = () => takeQueuedMail(site);

  async function confirm(link) {
    const token = new URL(link, 'http://site').searchParams.get('token');
    return outcome(await site.visitor().post('/api/account/confirm-email', { token }));
  }
  const mails = await takeMail();
  return { site, client, publish, takeMail, confirm, mails, link: linkTo('/confirm-email', mails) };
}

describe("an account's address", () => {
  it('is confirmed by the link that registering mails, without a session and more than once', async () => {
    const { site, client, confirm, mails, link } = await anaRegistered();
    const office = officeOf(await site.signedInFounder());
    expect(mails).toMatchObject([{ to: ana.email, expiresAt: new Date(+site.clock() + 7 * dayMs).toISOString() }]);
    expect(await isConfirmed(client)).toBe(false);
    expect(await office.read('clients')).toMatchObject([{ isEmailConfirmed: false }]);

    expect(await confirm(link)).toBe('200');

    expect(await isConfirmed(client)).toBe(true);
    expect(await office.read('clients')).toMatchObject([{ isEmailConfirmed: true }]);
    site.passTime(30 * dayMs);
    expect(await confirm(link)).toBe('200');
  });

  it('is not confirmed by a link that is altered, cut or a week old', async () => {
    const { site, confirm, link } = await anaRegistered();

    for (const wrong of [link.replace(/_\d/, '_9'), link.slice(0, -1), '/confirm-email?token=']) {
      expect(await confirm(wrong)).toBe('400 invalidToken');
    }
    site.passTime(7 * dayMs);
    expect(await confirm(link)).toBe('400 invalidToken');
  });

  it("is unconfirmed again after a change, which voids the old link, but not a founder's", async () => {
    const { site, client, confirm, link, takeMail } = await anaRegistered();
    const founder = await site.signedInFounder();
    await confirm(link);
    await changeAddress(client, 'ANA@example.com');
    await changeAddress(founder, 'boss@agency.test');
    expect([await isConfirmed(client), await isConfirmed(founder)]).toEqual([true, true]);

    await changeAddress(client, 'new@example.com');

    expect([await confirm(link), await isConfirmed(client)]).toEqual(['400 invalidToken', false]);
    const toNew = (await takeMail()).filter(({ to }) => to === 'new@example.com');
    expect([await confirm(linkTo('/confirm-email', toNew)), await isConfirmed(client)]).toEqual(['200', true]);
  });

  it("is confirmed by a reset, and by an invitation's link", async () => {
    const { site, client, takeMail } = await anaRegistered();
    const office = officeOf(await site.signedInFounder());
    await client.post('/auth/forgot-password', { ...ana, recaptchaToken: await client.botToken('forgot_password') });
    await choosePassword(client, `/?email=${ana.email}&code=${(await takeMail())[0].body.facts[0].value}`);
    await office.post('clients', { ...ana, email: 'ida@example.com', language: 'en' });
    await choosePassword(client, linkTo('/reset-password', await takeMail()));

    for (const email of [ana.email, 'ida@example.com']) {
      await client.logIn({ email, password: chosenPassword });
      expect(await isConfirmed(client)).toBe(true);
    }
  });

  it('counts as confirmed while the live release has no page for the link, and stays so if registered then', async () => {
    const { site, client, publish, takeMail } = await anaRegistered();

    await publish(['/']);
    const ben = await site.signedInClient('ben');
    await client.post('/api/account/confirmation');

    expect([await isConfirmed(client), await isConfirmed(ben), await takeMail()]).toEqual([true, true, []]);
    await publish(['/', '/confirm-email']);
    expect([await isConfirmed(client), await isConfirmed(ben)]).toEqual([false, true]);
  });
});

describe('the mail that an unconfirmed account causes', () => {
  it('is ten a day to its address and ten to the founders, the last of which says so', async () => {
    const { site, client, confirm, link, takeMail } = await anaRegistered();
    const count = (mails) =>
      [ana.email, site.settings.site.email].map((address) => mails.filter(({ to }) => to === address).length);

    for (let sent = 0; sent < 13; sent++) expect(outcome(await askForSupport(client))).toBe('200');

    const mails = await takeMail();
    expect(count(mails)).toEqual([9, 10]);
    expect(mails.filter(({ body }) => body.paragraphs.join().includes('no more emails'))).toHaveLength(1);
    const refused = await client.post('/api/account/confirmation');
    const retryAt = new Date(+site.clock() + dayMs).toISOString();
    expect([outcome(refused), refused.json().retryAt]).toEqual(['429 tooManyRequests', retryAt]);

    await confirm(link);
    await askForSupport(client);
    expect(count(await takeMail())).toEqual([1, 1]);
  });

  it("repeats none of the account's text, nor does a founder's answer", async () => {
    const { site, client, takeMail } = await anaRegistered();
    const office = officeOf(await site.signedInFounder());
    await client.patch('/api/account', { firstName: 'Pills' });

    await client.post('/orders', { ...shopOrder, title: 'Pills', description: 'Pills' });
    const wish = { title: 'Pills', description: 'Pills', mode: 'inPerson', location: 'Pills' };
    const meeting = (await book(client, slotsAhead(site, 1)[0], { ...wish, timezone: 'Pills', utcOffset: 0 })).json();
    const form = { fields: { ...anasRequest, subject: 'Pills' }, files: [pdf('pills.pdf')] };
    const request = (await askForSupport(client, form)).json();
    await office.patch('orders/ORD-1001', { status: 'inProgress' });
    await office.post(`meetings/${meeting.id}/cancel`);
    await office.post(`support-requests/${request.id}/messages`, { message: 'No.' });
    await changeAddress(client, 'pills@example.com');

    const mails = (await takeMail()).filter(({ to }) => to === ana.email);
    expect(mails).toHaveLength(7);
    expect(JSON.stringify(mails)).not.toMatch(/pills/i);
  });

  it('is not renewed by changing the address, or by registering it again', async () => {
    const { site, client, takeMail } = await anaRegistered();
    for (let asked = 0; asked < 8; asked++) await client.post('/api/account/confirmation');
    expect(await takeMail()).toHaveLength(8);

    for (const name of ['b', 'c', 'd']) await changeAddress(client, `${name}@example.com`);
    const second = site.visitor();
    await second.register({ username: 'second' });
    await second.logIn();
    await askForSupport(second);

    const recipients = (await takeMail()).map(({ to }) => to).filter((to) => to !== site.settings.site.email);
    expect(recipients.sort()).toEqual([ana.email, 'b@example.com']);
  });
});

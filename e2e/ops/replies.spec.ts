import { composeMail, replyBodies, replyTo, reportOn } from '../../server/src/testing/mail-programs.ts';
import { mailboxPassword, startDovecot } from '../support/dovecot.ts';
import { recipientOf, startMailServer } from '../support/mail.ts';
import { button, confirm, region } from '../support/office.ts';
import { callForJson, newClient, newFounder } from '../support/place-calls.ts';
import { test as base, expect } from '../support/places.ts';
import { freePort } from '../support/processes.ts';
import { heading, main } from '../support/screens.ts';

const founderEmail = 'max@agency.test';
const siteConfig = { notifyEmails: [founderEmail] };
const question = {
  subject: 'The basket is empty',
  category: 'technical',
  priority: 'low',
  message: 'It forgets everything.',
};
// A lost connection is tried again after half a minute at most.
const patiently = { timeout: 90_000 };

const test = base.extend({
  /** A portal that sends through a real SMTP server and reads a real Dovecot, with a client's support request. */
  agency: async ({ newPlace }, use) => {
    const port = await freePort();
    const [dovecot, mailServer] = [await startDovecot(), await startMailServer(port)];

    await use(async (database) => {
      const place = await newPlace(database, { IMAP_URL: dovecot.url, SMTP_URL: `smtp://127.0.0.1:${port}` });
      await place.copyPackages();
      const portal = await place.start({}, siteConfig);
      const [founder, client] = [
        await newFounder(place, portal.url, { email: founderEmail }),
        await newClient(portal.url),
      ];
      const { id } = await callForJson(portal.url, '/api/support-requests', { ...client, body: question });

      const mailsWith = (text, { email }) =>
        mailServer.received.filter((mail) => recipientOf(mail) === email && mail.text.includes(text));
      async function mailWith(text, recipient) {
        await expect.poll(() => mailsWith(text, recipient), patiently).toHaveLength(1);
        return mailsWith(text, recipient)[0];
      }
      return { place, portal, dovecot, founder, client, id, mailWith };
    });

    await Promise.all([dovecot.stop(), mailServer.stop()]);
  },
});

async function pageOf(browser, { url }, { cookie }) {
  const context = await browser.newContext({ baseURL: url });
  await context.addCookies(
    cookie.split('; ').map((pair) => ({ url, name: pair.split('=')[0], value: pair.split('=')[1] })),
  );
  return context.newPage();
}

test('a client and a founder hold a support conversation by mail, through a lost connection', async ({
  agency,
  browser,
}) => {
  const { place, portal, dovecot, founder, client, id, mailWith } = await agency('SQLite');
  const [office, portalPage] = [await pageOf(browser, portal, founder), await pageOf(browser, portal, client)];
  const screenshot = { filename: 'Грешка.txt', content: 'The basket has 0 items.' };

  await test.step('the founder answers, and the client answers back', async () => {
    await dovecot.deliver(composeMail({ from: 'bank@example.org', subject: 'Your statement', text: 'Private.' }));
    await dovecot.deliver(replyTo(await mailWith(question.message, founder), 'Which browser do you use?'));

    const answer = await mailWith('Which browser do you use?', client);
    const { html } = replyBodies(answer, 'Firefox, на телефона.', 'Outlook', 'bg');
    await dovecot.deliver(replyTo(answer, 'I am away.', { headers: { 'Auto-Submitted': 'auto-replied' } }));
    await dovecot.deliver(replyTo(answer, 'Send me the login.', { from: 'eve@example.org', subject: 'From Eve' }));
    await dovecot.deliver(
      replyTo(answer, 'x'.repeat(50 * 1024 * 1024), { subject: 'A film', html: undefined, encoding: 'base64' }),
    );
    await dovecot.deliver(replyTo(answer, '', { text: undefined, html, attachments: [screenshot] }));
  });
  const followUp = await mailWith('Firefox, на телефона.', founder);

  await test.step('the office shows the lost connection, which mends itself', async () => {
    const notice = main(office).getByText('The mailbox has not been readable since');
    await dovecot.goDown();
    await dovecot.deliver(replyTo(followUp, 'It is fixed.'));
    await expect
      .poll(() => callForJson(portal.url, '/api/staff/mail', founder), patiently)
      .toHaveProperty('mailboxFailure');
    await office.goto('/office');
    await expect(notice).toBeVisible();
    await expect(main(office).getByRole('link', { name: question.subject })).toBeVisible();

    await dovecot.comeUp();
    await dovecot.deliver(reportOn(await mailWith('It is fixed.', client)));
    await expect.poll(() => callForJson(portal.url, '/api/staff/held-mail', founder), patiently).toHaveLength(3);
    await office.reload();
    await expect(main(office).getByText('it is larger than 50 MB')).toBeVisible();
    await expect(notice).toHaveCount(0);
    await expect(main(office).getByRole('link', { name: question.subject, exact: true })).toHaveCount(0);
  });

  await test.step('both sides see the whole thread', async () => {
    await portalPage.goto(`/dashboard/support?request=${id}`);
    await office.goto(`/office/support?request=${id}`);
    for (const page of [portalPage, office]) {
      const messages = page.getByRole('list', { name: 'Conversation' }).locator('> li > p');
      await expect(messages).toHaveText([
        question.message,
        'Which browser do you use?',
        'Firefox, на телефона.',
        'It is fixed.',
      ]);
      await expect(page.getByRole('link', { name: screenshot.filename })).toBeVisible();
    }
  });

  await test.step('a founder reads and dismisses what is held', async () => {
    const notices = region(office, 'Email that needs a look');
    await expect(notices.getByRole('link')).toHaveCount(3);
    await expect(notices).toContainText('550 5.1.1');
    await notices.getByRole('link', { name: 'A reply from another address' }).click();
    await expect(region(office, 'Its text')).toContainText('Send me the login.');
    await expect(office.getByRole('link', { name: 'Download the original' })).toBeVisible();

    await button(office, 'Dismiss').click();
    await confirm(office, 'Dismiss');
    await expect(heading(office)).toHaveText('Inbox');
    await expect(main(office).getByRole('link', { name: 'A film' })).toBeVisible();
    await expect(main(office).getByRole('link', { name: 'From Eve' })).toHaveCount(0);
  });

  await test.step('portal mail check tries the login', async () => {
    const check = (IMAP_URL) => place.run(['mail', 'check'], { IMAP_URL });
    const failure = (cause) => ({ code: 1, stderr: expect.stringMatching(cause) });

    expect(await check(dovecot.url)).toMatchObject({ code: 0, stdout: expect.stringContaining('Mails in INBOX: 8.') });
    expect(await check(`${dovecot.url}/Portal`)).toMatchObject(failure(/there is no folder "Portal"/));
    expect(await check(dovecot.url.replace(mailboxPassword, 'wrong'))).toMatchObject(failure(/refuses the login/));
    expect(await check('')).toMatchObject(failure(/IMAP_URL is not set/));
  });

  expect(await dovecot.untouchedCount()).toBe(dovecot.deliveredCount());
  expect(await portal.terminate()).toBe(0);
  expect(portal.output()).not.toContain(mailboxPassword);
});

test('two instances take each mail once and in order, though one is killed and the mailbox is numbered anew', async ({
  agency,
}) => {
  const { place, portal, dovecot, founder, client, id, mailWith } = await agency('PostgreSQL');
  const receipt = await mailWith('We have received your support request', client);
  const texts = Array.from({ length: 30 }, (_, index) => `Reply ${index}.`);
  const attachments = [{ filename: 'log.txt', content: 'A log' }];
  const messages = async () => (await callForJson(portal.url, `/api/support-requests/${id}`, client)).messages.slice(1);

  for (const text of texts) await dovecot.deliver(replyTo(receipt, text, { attachments }));
  await expect.poll(messages, { ...patiently, intervals: [10] }).not.toEqual([]);
  await portal.kill();
  await dovecot.goDown();
  await dovecot.forgetNumbers();
  await dovecot.deliver(replyTo(receipt, 'The last.', { attachments }));

  await dovecot.comeUp();
  await Promise.all([portal.start(), place.start({ PUBLIC_URL: portal.url }, siteConfig)]);
  await expect.poll(async () => (await messages()).at(-1).message, patiently).toBe('The last.');

  const posted = (await messages()).map(({ message, attachments: files }) => [message, files.length]);
  expect(posted).toEqual([...texts, 'The last.'].map((text) => [text, 1]));
  expect(await callForJson(portal.url, '/api/staff/held-mail', founder)).toEqual([]);
});

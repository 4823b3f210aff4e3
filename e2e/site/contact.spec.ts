import { demoClient, logInByApi, newAccount } from '../support/accounts.ts';
import { expect, test } from '../support/fixtures.ts';
import { recipientOf, startMailServer, waitForMail, writtenMail } from '../support/mail.ts';
import { startPortal } from '../support/portal.ts';
import { freePort } from '../support/processes.ts';
import { chooseLanguage, header, main, open, submitButton } from '../support/screens.ts';

const message = 'We need a <b>shop</b>.\nИ то бързо.';

async function fillEnquiry(page) {
  const { email } = newAccount();
  await page.getByLabel('First name').fill('Иван');
  await page.getByLabel('Last name').fill("O'Brien & Söhne");
  await page.getByLabel('Email').fill(email);
  await page.getByRole('combobox', { name: 'Service' }).selectOption('website');
  await page.getByLabel('Budget').selectOption({ label: '$5,000 – $15,000' });
  await page.getByRole('textbox', { name: 'Message' }).fill(message);
  return email;
}

const isReplyTo = (email) => (mail) => mail.replyTo?.[0].address === email;

test("an enquiry reaches the founders, and is acknowledged in the sender's language", async ({ page, portal }) => {
  await open(page, '/contact');
  const email = await fillEnquiry(page);
  await chooseLanguage(page, 'Български');
  await expect(submitButton(page)).toHaveAccessibleName('Изпратете');
  await submitButton(page).click();

  await expect(main(page).getByRole('status')).toContainText(email);
  await expect(main(page).getByRole('status')).toBeFocused();
  const toFounders = await waitForMail(portal, isReplyTo(email));
  expect(recipientOf(toFounders)).toBe('hello@example.com');
  expect(toFounders.text).toContain('We need a <b>shop</b>.');
  expect((await waitForMail(portal, (mail) => recipientOf(mail) === email)).subject).toMatch(/[а-я]/);
});

test('an enquiry sent during a mail outage arrives later, also across a restart', { tag: '@slow' }, async ({
  page,
}) => {
  const port = await freePort();
  const portal = await startPortal({ env: { SMTP_URL: `smtp://127.0.0.1:${port}` } });
  let mailServer;
  try {
    await open(page, `${portal.url}/contact`);
    const email = await fillEnquiry(page);
    await submitButton(page).click();
    await expect(main(page)).toContainText('Thank you, your message has been sent');

    // The page may still be fetching the next bot challenge.
    await page.close();
    await portal.restart();
    mailServer = await startMailServer(port);
    await expect
      .poll(() => mailServer.received.map(recipientOf).sort(), { timeout: 60_000 })
      .toEqual([email, 'hello@example.com']);
  } finally {
    await portal.stop();
    await mailServer?.stop();
  }
});

test('a failed submit keeps the input, also across pages, and the retry after a lost answer makes one enquiry', async ({
  page,
  portal,
  allowErrors,
}) => {
  allowErrors(/ERR_FAILED/);
  await open(page, '/contact');
  const email = await fillEnquiry(page);
  await page.route('/api/enquiries', (route) => route.fetch().then(() => route.abort()), { times: 1 });

  await submitButton(page).click();
  await expect(page.getByRole('alert')).toContainText('Failed to send message. Please try again.');
  await expect(page.getByRole('textbox', { name: 'Message' })).toHaveValue(message);

  await header(page).getByRole('link', { name: 'Services' }).press('Enter');
  await expect(page).toHaveURL('/services');
  await open(page, '/contact?lang=de');
  await expect(page.getByRole('textbox', { name: 'Nachricht' })).toHaveValue(message);
  await submitButton(page).click();
  await expect(main(page).getByRole('status')).toContainText(email);
  await chooseLanguage(page, 'English');
  await page.getByRole('button', { name: 'Write another message' }).click();
  const laterEmail = await fillEnquiry(page);
  await submitButton(page).click();
  await waitForMail(portal, isReplyTo(laterEmail));
  expect((await writtenMail(portal)).filter(isReplyTo(email))).toHaveLength(1);
});

test('hydration under somebody who is typing keeps their input and their place', async ({ page, portal }) => {
  const held = new Promise((resolve) => page.route('**/_mf/shell/entry.*.js', resolve));
  await page.goto('/contact', { waitUntil: 'commit' });
  const email = await fillEnquiry(page);

  await (await held).continue();
  await expect(submitButton(page)).toBeEnabled();
  await page.keyboard.type(' More.');
  await submitButton(page).click();

  const { text } = await waitForMail(portal, isReplyTo(email));
  expect(text).toContain('И то бързо. More.');
  expect(text).toContain('$15,000');
});

test("the form names what is missing, and knows a signed-in client's details", async ({ page }) => {
  await logInByApi(page, demoClient);
  await open(page, '/contact');
  await expect(page.getByLabel('Email')).toHaveValue(demoClient.email);
  await page.getByLabel('Email').fill('not an address');
  await submitButton(page).click();

  await expect(page.getByLabel('Email')).toBeFocused();
  await expect(page.getByLabel('Email')).toHaveAccessibleDescription('Please enter a valid email address');
  await expect(page.locator('[aria-invalid]')).toHaveCount(3);
});

test('the answers of the FAQ open and close by keyboard', async ({ page }) => {
  await open(page, '/contact');
  const answer = page.getByText('Work starts with a 50% deposit');

  await page.getByText('How do I pay?').press('Enter');
  await expect(answer).toBeVisible();
  await page.keyboard.press('Space');
  await expect(answer).toBeHidden();
});

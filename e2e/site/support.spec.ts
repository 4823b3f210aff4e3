import { utimes, writeFile } from 'node:fs/promises';
import { demoFounder, logInByApi, orderByApi, signInAsNewClient } from '../support/accounts.ts';
import { download } from '../support/download.ts';
import { expect, test } from '../support/fixtures.ts';
import { attach, attached, fillRequest, getJson, meetingByApi, messages, requestByApi } from '../support/forms.ts';
import { mailTo } from '../support/mail.ts';
import { heading, logIn, main, submitButton } from '../support/screens.ts';

const megabyte = 1024 * 1024;
const file = (name, content) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(content, 'latin1'),
});
const pdf = (name, size = 100) => file(name, '%PDF-1.7\n'.padEnd(size, ' '));

let account;
test.beforeEach(async ({ page }) => {
  account = await signInAsNewClient(page);
});

test('a request and its answer carry files both ways, with the same names and bytes', async ({
  page,
  portal,
  request,
}) => {
  const orderNumber = await orderByApi(page);
  const offer = pdf('Оферта_март.pdf');
  await page.goto('/dashboard');
  await page.getByRole('link', { name: 'Contact support' }).click();
  await page.getByRole('link', { name: 'Open a support request' }).click();
  await expect(main(page)).toContainText(/No requests yet.*Mon–Fri, 9:00–18:00.*\+1 555 010 0199/);

  await fillRequest(page, account.username);
  await page.getByLabel('Related order').selectOption(orderNumber);
  await attach(page, [offer, pdf('SCAN001.PDF'), file('photo.JPEG', '\xff\xd8\xff\xe0\0\x10JFIF\0'.padEnd(64, '\0'))]);
  await expect(attached(page)).toHaveCount(3);
  await submitButton(page).click();
  await expect(heading(page)).toHaveText(account.username);
  await expect(main(page)).toContainText(`Technical issue · Priority: Medium · ${orderNumber}`);
  expect(await download(page, offer.name)).toEqual({ name: offer.name, buffer: offer.buffer });
  await expect(messages(page)).toContainText('after <b>login</b>.');
  const id = new URL(page.url()).searchParams.get('request');
  const toFounders = await mailTo(portal, 'hello@example.com', new RegExp(account.username));
  expect(toFounders.text).toContain(`/office/support?request=${id}`);
  expect(toFounders.text).not.toContain('The basket is empty');

  const answer = file('steps.txt', 'Clear the cache.');
  await logInByApi({ request }, demoFounder);
  await expect(
    await request.post(`/api/staff/support-requests/${id}/messages`, {
      multipart: { message: 'See the file.', attachments: answer },
    }),
  ).toBeOK();
  const [link] = /\/dashboard\/support\S+/.exec((await mailTo(portal, account.email, /we have answered/)).text);
  await page.goto(link);
  await expect(main(page)).toContainText('Answered');
  expect(await download(page, answer.name)).toEqual({ name: answer.name, buffer: answer.buffer });

  await page.getByRole('button', { name: 'Close request' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Close request' }).click();
  await expect(page.getByLabel('Your reply')).toHaveAccessibleDescription(/A reply opens it again/);
  await page.getByLabel('Your reply').fill('Thanks!');
  await submitButton(page).click();
  await expect(messages(page)).toHaveCount(3);
  await page.getByRole('link', { name: 'Back to support' }).click();
  await expect(page.getByRole('region', { name: 'Your requests' }).getByRole('listitem')).toHaveText([/Open$/]);
});

test('a file that breaks a rule is refused at once, by name, and the draft is kept', async ({ page }) => {
  await page.goto('/dashboard/support');
  await fillRequest(page, 'Files');
  const fine = [1, 2, 3, 4, 5].map((number) => pdf(`${number}.pdf`));

  await attach(page, [
    file('IMG_4124.HEIC', 'ftypheic'),
    file('program.pdf', 'MZ\x90\0'),
    pdf('big.pdf', 11 * megabyte),
    ...fine,
    pdf('sixth.pdf'),
  ]);

  await expect(page.getByRole('alert')).toHaveText([
    /^IMG_4124\.HEIC: Unsupported file type/,
    /^program\.pdf: Unsupported file type.*real type is EXE/,
    'big.pdf: Each file must be under 10 MB',
    'sixth.pdf: At most 5 files can be attached',
  ]);
  await page.getByRole('button', { name: 'Remove 3.pdf' }).click();
  await expect(attached(page)).toHaveCount(4);
  await expect(page.getByLabel('Subject')).toHaveValue('Files');
});

test('a dropped file that only the server can see through is refused by name, and a short message is named', async ({
  page,
  allowErrors,
}) => {
  allowErrors(/status of 400/);
  await page.goto('/dashboard/support');
  await fillRequest(page, 'Dropped');
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['PK\x03\x04 an archive, but no document'], 'letter.docx'));
    return transfer;
  });
  await page.getByLabel('Drop files here').dispatchEvent('drop', { dataTransfer });
  await expect(attached(page)).toHaveText([/letter\.docx/]);

  await submitButton(page).click();
  await expect(page.getByRole('alert')).toContainText('letter.docx: Unsupported file type');

  await page.getByLabel('Message').fill('Too short');
  await expect(page.getByLabel('Message')).toHaveAccessibleDescription('Message must be at least 10 characters long');
});

test('five files of 9 MB go up, with their progress shown', async ({ page }) => {
  await page.goto('/dashboard/support');
  await fillRequest(page, 'Large files');
  await page.getByLabel('Drop files here').evaluate((input, size) => {
    const transfer = new DataTransfer();
    for (const number of [1, 2, 3, 4, 5])
      transfer.items.add(new File(['%PDF-1.7\n', new Uint8Array(size)], `${number}.pdf`));
    input.files = transfer.files;
    input.dispatchEvent(new Event('change', { bubbles: true }));
    new MutationObserver(() => {
      window.furthest = Math.max(window.furthest ?? 0, document.querySelector('progress')?.value ?? 0);
    }).observe(document.body, { subtree: true, attributes: true, childList: true });
  }, 9 * megabyte);
  await expect(attached(page)).toHaveCount(5);

  await submitButton(page).click();

  await expect(messages(page).getByRole('link')).toHaveCount(5);
  expect(await page.evaluate(() => window.furthest)).toBeGreaterThan(0);
});

test('text and files outlast an ended session, and a lost answer still makes one request', async ({
  page,
  allowErrors,
}) => {
  allowErrors(/status of 401/, /ERR_FAILED/);
  await page.goto('/dashboard/support');
  await fillRequest(page, 'A long one');
  await attach(page, [pdf('log.pdf')]);
  await page.waitForLoadState('networkidle');
  await page.request.post('/auth/logout');
  await submitButton(page).click();
  await logIn(page, account);
  await expect(page.getByLabel('Message')).toHaveValue(/The basket is empty/);
  await page.getByRole('button', { name: 'Remove log.pdf' }).click();

  await page.route('/api/support-requests', (route) =>
    route.request().method() === 'POST' ? route.fetch().then(() => route.abort()) : route.continue(),
  );
  await submitButton(page).click();
  await expect(page.getByRole('alert')).toContainText('Failed to send message. Please try again.');
  await page.unrouteAll({ behavior: 'wait' });
  await submitButton(page).dblclick();

  await expect(heading(page)).toHaveText('A long one');
  expect(await getJson(page, '/api/support-requests')).toHaveLength(1);
});

test('after a reload the form names the files to attach again, until they are back or given up', async ({ page }) => {
  await page.goto('/dashboard/support');
  await fillRequest(page, 'Reloaded');
  await attach(page, [pdf('offer.pdf'), pdf('scan.pdf')]);
  await expect(attached(page)).toHaveCount(2);

  await page.reload();
  const notice = main(page).getByRole('status').filter({ hasText: 'attach them again' });
  await expect(notice.getByRole('listitem')).toHaveText(['offer.pdf', 'scan.pdf']);
  await attach(page, [pdf('offer.pdf')]);
  await expect(notice.getByRole('listitem')).toHaveText(['scan.pdf']);
  await page.getByRole('button', { name: 'Remove scan.pdf' }).click();
  await expect(notice).toHaveCount(0);

  await submitButton(page).click();
  await expect(messages(page).getByRole('link')).toHaveText(['offer.pdf']);
});

test('a file that was edited after it was attached is named, and choosing it again replaces it', async ({ page }) => {
  const path = test.info().outputPath('notes.txt');
  await writeFile(path, 'First draft');
  await page.goto('/dashboard/support');
  await fillRequest(page, 'Edited');
  await attach(page, path);
  await expect(attached(page)).toHaveCount(1);
  await writeFile(path, 'Second draft, which is longer');
  await utimes(path, new Date(), new Date(Date.now() + 60_000));

  await submitButton(page).click();
  await expect(page.getByRole('alert')).toHaveText(/^notes\.txt: This file has been changed/);
  await attach(page, path);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(attached(page)).toHaveCount(1);

  await submitButton(page).click();
  expect(String((await download(page, 'notes.txt')).buffer)).toBe('Second draft, which is longer');
});

test('a screenshot that is pasted or dropped into the message box is attached', async ({ page }) => {
  await page.goto('/dashboard/support');
  await page.getByLabel('Message').evaluate((box) => {
    function holding(name, texts = {}) {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.of(0x89), 'PNG\r\n\x1a\n', name], name, { type: 'image/png' }));
      for (const [type, text] of Object.entries(texts)) transfer.setData(type, String(text));
      return transfer;
    }
    const fromExcel = holding('cells.png', { 'text/plain': 'A1', 'text/html': '<table></table>' });
    box.dispatchEvent(new ClipboardEvent('paste', { bubbles: true, clipboardData: fromExcel }));
    box.dispatchEvent(new ClipboardEvent('paste', { bubbles: true, clipboardData: holding('image.png') }));
    box.dispatchEvent(new DragEvent('drop', { bubbles: true, dataTransfer: holding('screen.png') }));
  });

  await expect(attached(page).filter({ hasText: /^(image|screen)\.png/ })).toHaveCount(2);
  await expect(attached(page)).toHaveCount(2);
});

test('a thread opens at its newest message, with links and right-to-left text as they should read', async ({
  page,
}) => {
  const { id } = await requestByApi(page, { message: 'Line\n'.repeat(80) });
  const message = 'See https://example.com/a?b=(1), www.example.org. Not setup.sh or javascript:alert(1)\nשלום עולם!';
  await page.request.post(`/api/support-requests/${id}/messages`, { data: { message } });
  await page.goto('/dashboard/support');
  await page.getByRole('link', { name: 'Price' }).click();

  const newest = messages(page).last();
  await expect(newest).toBeInViewport({ ratio: 1 });
  await expect(newest).toContainText(message);
  const targets = await newest.getByRole('link').evaluateAll((links) => links.map((link) => link.getAttribute('href')));
  expect(targets).toEqual(['https://example.com/a?b=(1)', 'https://www.example.org']);

  // In a right-to-left paragraph the closing mark stands at the left end.
  const [word, mark] = await newest.getByText('שלום').evaluate(({ lastChild: text }) =>
    [2, 1].map((fromEnd) => {
      const range = new Range();
      range.setStart(text, text.textContent.length - fromEnd);
      range.setEnd(text, text.textContent.length - fromEnd + 1);
      return range.getBoundingClientRect().left;
    }),
  );
  expect(mark).toBeLessThan(word);
});

test("on a phone the client's requests and meetings come before the blank forms", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await requestByApi(page);
  await meetingByApi(page, 2);

  await page.goto('/dashboard/support');
  await expect(page.getByRole('link', { name: 'Price' })).toBeInViewport();
  await page.goto('/dashboard/meetings');
  await expect(page.getByRole('heading', { name: 'Review' })).toBeInViewport();
});

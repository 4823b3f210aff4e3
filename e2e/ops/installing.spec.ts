import { join } from 'node:path';
import { attachmentSizeLimit } from '@brace/contract';
import { pdfText } from '../../server/src/testing/pdf-text.ts';
import { logInByApi, newAccount } from '../support/accounts.ts';
import { linkApp } from '../support/authenticator.ts';
import { copyCheckout } from '../support/checkout.ts';
import { createInstallation, gitInstallOptions } from '../support/installation.ts';
import { expectLargestFileToStream } from '../support/large-files.ts';
import { recipientOf, startMailServer } from '../support/mail.ts';
import { startNginx } from '../support/nginx.ts';
import { choosePassword, resetLinkIn } from '../support/office.ts';
import { freePorts } from '../support/processes.ts';
import { becomeClientAndOrder, header, heading, logIn, main, open } from '../support/screens.ts';
import { expect, test } from '../support/worker-fixtures.ts';

test.describe.configure({ mode: 'serial' });

const client = newAccount();
const founder = { email: 'you@example.com', password: 'Our-own-office-7!' };
const scan = Buffer.from('%PDF-1.7\n'.padEnd(attachmentSizeLimit - 1, ' '));
const ports = {};
let server;
let service;
let nginx;
let mailServer;
let scanUrl;

test.use({
  ignoreHTTPSErrors: true,
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern
  baseURL: ({}, use) => use(`https://localhost:${ports.httpsPort}`),
});

test.beforeAll(async () => {
  [ports.httpsPort, ports.portalPort, ports.mailPort] = await freePorts(3);
  server = createInstallation(ports);
  mailServer = await startMailServer(ports.mailPort);
});

test.afterAll(async () => {
  for (const running of [nginx, service, mailServer]) await running?.stop();
  server.remove();
});

test('the file from npm pack installs, and serves behind nginx once the checkout is gone', async ({ page }) => {
  const checkout = copyCheckout();
  checkout.copyBuild({ unbuilt: ['server', 'mf-orders'] });
  const { stdout: file } = await checkout.succeed(['npm', 'pack', '--silent', '--pack-destination', server.dir]);
  checkout.remove();
  await server.install(join(server.dir, file.trim()));

  await server.run('portal', 'mail', 'test', founder.email);
  expect(mailServer.received.map(recipientOf)).toEqual([founder.email]);
  await expect(server.run('portal', 'alert', 'test')).rejects.toThrow('ALERT_URL is not set');

  service = await server.startService();
  nginx = await startNginx(server.shipped('nginx.conf'), ports);
  expect(service.output()).toContain('Make the first founder with: portal staff add');
  await open(page, '/');
  await expect(page).toHaveTitle(/Our Agency/);
  await expect(header(page).locator('img').first()).toHaveAttribute('src', /^\/brand\/own-logo/);
  await becomeClientAndOrder(page, client, 'Behind the proxy');
  await expect.poll(() => mailServer.received.map(recipientOf)).toContain(client.email);
});

test('systemd accepts the unit', async () => {
  expect(await server.run('systemd-analyze', 'verify', server.shipped('portal.service'))).not.toContain('portal');
});

test("the first founder links an app and enters the office, and no code reaches the proxy's log", async ({ page }) => {
  await choosePassword(page, resetLinkIn(await server.run('portal', 'staff', 'add', founder.email)), founder.password);
  await logIn(page, founder);
  await expect(page).toHaveURL('/dashboard');
  await page.goto('/office/orders');
  await main(page).getByRole('link', { name: 'Open settings' }).click();
  await linkApp(page, founder.password);
  await page.goto('/office/orders');
  await page.request.get('/_preview/the-token');

  await expect(main(page)).toContainText('Behind the proxy');
  // Typst, its fonts and its template came with the package, and nothing was compiled.
  await expect(await page.request.post('/api/staff/orders/ORD-1001/confirm')).toBeOK();
  expect(await pdfText(await (await page.request.get('/api/invoices/INV-1001/pdf')).body())).toContain(
    'Behind the proxy',
  );
  expect(nginx.log()).toContain('GET /reset-password"');
  await expect.poll(() => nginx.log()).toContain('GET /_preview/:token"');
  expect(nginx.log()).not.toMatch(/code=|the-token/);
});

test('five files of the largest size pass the proxy', async ({ page }) => {
  await logInByApi(page, client);
  const multipart = new FormData();
  const fields = { subject: 'Scans', category: 'technical', priority: 'low', message: 'All five are attached.' };
  for (const [name, value] of Object.entries(fields)) multipart.append(name, value);
  for (const number of [1, 2, 3, 4, 5]) multipart.append('attachments', new File([scan], `scan-${number}.pdf`));

  const { attachments } = await (await page.request.post('/api/support-requests', { multipart })).json();

  expect(attachments).toHaveLength(5);
  scanUrl = attachments[4].url;
});

test('the largest project file streams both ways through the proxy, whose other calls keep their limit', async ({
  page,
}) => {
  await logInByApi(page, client);

  await expectLargestFileToStream(page.request, service.pid);

  const data = Buffer.alloc(53 * 1024 * 1024);
  const statusOf = async (path) => (await page.request.post(path, { data })).status();
  expect(await statusOf('/api/staff/orders/ORD-1001/messages')).toBe(403);
  expect(await statusOf('/api/staff/orders/ORD-1001/deliveries')).toBe(403);
  expect(await statusOf('/api/staff/orders/ORD-1001/news')).toBe(413);
});

test('plain http leads to https, and a forged address does not escape a rate limit', async ({ request }) => {
  const redirect = await request.get(`${nginx.httpUrl}/services?lang=de`, { maxRedirects: 0 });
  expect(redirect.headers().location).toBe('https://localhost/services?lang=de');
  expect((await request.get(`${nginx.httpUrl}/auth/me`, { maxRedirects: 0 })).status()).toBe(403);

  const statuses = [];
  for (let attempt = 0; attempt < 61 && !statuses.includes(429); attempt++) {
    const headers = { 'x-forwarded-for': `192.0.2.${attempt}` };
    statuses.push((await request.post('/api/enquiries', { headers, data: {} })).status());
  }
  expect([...new Set(statuses)]).toEqual([400, 429]);
});

test('a newer version installs over it from a git address, and the data stays', async ({ page }) => {
  const repository = copyCheckout();
  repository.edit('package.json', '"version": "', '"version": "1');
  repository.edit('mf-marketing/src/locales/en.json', 'Websites built by', 'Websites upgraded by');
  repository.copyBuild({ unbuilt: ['server', 'mf-marketing'] });
  await repository.commit('dist');
  await logInByApi(page, client);

  await server.install(...gitInstallOptions(), `git+file://${repository.dir}`);
  repository.remove();
  await service.stop();
  service = await server.startService();

  await open(page, '/');
  await expect(heading(page)).toContainText('Websites upgraded by');
  await page.goto('/dashboard/orders');
  await expect(main(page)).toContainText('Behind the proxy');
  expect(scan.equals(await (await page.request.get(scanUrl)).body())).toBe(true);
});

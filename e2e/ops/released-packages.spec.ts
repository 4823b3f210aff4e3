// The journeys are in the words of 0.1.0's screens, so they use none of the helpers that follow today's.
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { dataFixture, dataFixtures } from '../../server/src/testing/data-fixtures.ts';
import { builtVersions } from '../support/checkout.ts';
import { test as base, expect } from '../support/fixtures.ts';
import { rootDir, startPortal } from '../support/portal.ts';
import { readReleasedPackages, unpackReleasedSite } from './data-fixture/released-site.ts';

for (const fixture of dataFixtures()) {
  base(`the shell provides every shared export that release ${fixture.version} provided`, async () => {
    const packages = await readReleasedPackages(fixture, base.info().outputDir);
    const released = packages.find(({ manifest }) => manifest.kind === 'shell').manifest.provides;
    const { provides } = JSON.parse(await readFile(join(rootDir, 'dist/packages/shell/manifest.json'), 'utf8'));
    const exportsIn = (modules) =>
      Object.keys(modules).flatMap((from) => modules[from].map((name) => `${from} ${name}`));

    expect(exportsIn(released)).toContain('@brace/shared-ui/runtime Link');
    expect(exportsIn(released).filter((name) => !exportsIn(provides).includes(name))).toEqual([]);
  });
}

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern
  portal: async ({}, use) => {
    const folder = await mkdtemp(join(tmpdir(), 'portal-released-'));
    const { dataDir, packages } = await unpackReleasedSite(dataFixture('0.1.0'), folder);
    const portal = await startPortal({ env: { DATA_DIR: dataDir } });
    await use({ ...portal, packages });
    await portal.stop();
    await rm(folder, { recursive: true });
  },
});

const main = (page) => page.getByRole('main');
const heading = (page) => page.getByRole('heading', { level: 1 });
const region = (page, name) => page.getByRole('region', { name, exact: true });
const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const field = (scope, label) => scope.getByLabel(label, { exact: true });
const goTo = (page, menu, name) => page.getByRole('navigation', { name: menu }).getByRole('link', { name }).click();
const textFile = (name, content) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });

async function open(page, address) {
  await page.goto(address);
  await page.locator('html[data-started]').waitFor({ state: 'attached' });
}

async function logIn(page, { email, password }) {
  await expect(heading(page)).toHaveText('Log in to your account');
  await field(page, 'Email').fill(email);
  await field(page, 'Password').fill(password);
  await button(main(page), 'Log in').click();
  await expect(heading(page)).toHaveText(/^Welcome back/);
}

async function confirm(page, name) {
  await button(page.getByRole('dialog'), name).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

async function download(page, name) {
  const started = page.waitForEvent('download');
  await page.getByRole('link', { name }).click();
  return text(await (await started).createReadStream());
}

const lena = { email: 'lena@example.com', password: 'Correct-horse-1!' };

async function register(page) {
  await open(page, '/');
  await page.getByRole('banner').getByRole('link', { name: 'Get Started' }).click();
  await field(page, 'First name').fill('Lena');
  await field(page, 'Last name').fill('Holt');
  await field(page, 'Username').fill('lena');
  await field(page, 'Email').fill(lena.email);
  await field(page, 'Password').fill(lena.password);
  await field(page, 'Confirm password').fill(lena.password);
  await page.getByRole('checkbox').check();
  await button(page, 'Create account').click();
}

async function orderWebsite(page) {
  await goTo(page, 'Client portal', 'New order');
  await page.getByLabel('Service type').selectOption('web-dev');
  await page.getByLabel('Project').fill('Pottery shop');
  await page.getByLabel('Tier').selectOption('standard');
  await button(page, 'Place order').click();
  await expect(main(page)).toContainText('Your order has been placed');
  await goTo(page, 'Client portal', 'Orders');
  await expect(main(page).getByRole('listitem')).toHaveText([/Pottery shop.*Pending.*\$5,000/]);
}

async function bookMeeting(page) {
  await goTo(page, 'Client portal', 'Meetings');
  await button(page, 'Next month').click();
  await page.getByRole('grid').getByRole('button', { disabled: false }).last().click();
  await page.locator('fieldset').getByRole('button', { disabled: false }).first().click();
  await page.getByLabel('Meeting type').selectOption('progress-review');
  await page.getByLabel('Title').fill('First look');
  await main(page).locator('[type=submit]').click();
  await expect(page.getByRole('dialog')).toContainText('Your meeting is booked');
  await confirm(page, 'Close');
  await expect(region(page, 'Upcoming meetings')).toContainText('First look');
}

async function askForSupport(page) {
  await goTo(page, 'Client portal', 'Support');
  await page.getByLabel('Subject').fill('Which glaze photos?');
  await page.getByLabel('Category').selectOption('project');
  await page.getByLabel('Message').fill('The list is attached.');
  await page.getByLabel('Drop files here').setInputFiles(textFile('glazes.txt', 'Celadon, tenmoku'));
  await expect(page.getByRole('list', { name: 'Attachments' })).toContainText('glazes.txt');
  await button(page, 'Send request').click();
  await expect(heading(page)).toHaveText('Which glaze photos?');
}

async function changeName(page) {
  await goTo(page, 'Client portal', 'Settings');
  await expect(region(page, 'Active sessions')).toContainText('This device');
  await page.getByLabel('Last name').fill('Holt-Petrova');
  await button(page, 'Save changes').click();
  await expect(main(page)).toContainText('Your changes have been saved.');
}

async function runOrder(page) {
  await region(page, 'Waiting for a founder').getByRole('link', { name: 'Pottery shop' }).click();
  await button(page, 'Start work').click();
  await confirm(page, 'Start work');

  await button(page, 'Add step').click();
  await page.getByRole('dialog').getByLabel('Title').fill('Fotos');
  await confirm(page, 'Save');
  await button(page, 'Edit step: Fotos').click();
  await page.getByRole('dialog').getByLabel('Title').fill('Photos');
  await confirm(page, 'Save');
  await button(page, 'Move up: Photos').click();
  await expect(region(page, 'Project board').getByRole('listitem').nth(-2)).toContainText('Photos');
  await button(page, 'Start: Photos').click();
  await expect(button(page, 'Finish: Photos')).toBeVisible();

  await page.getByLabel('Title').fill('First draft');
  await button(page, 'Post update').click();
  await expect(region(page, 'Updates').getByRole('listitem')).toContainText(['First draft']);
  await button(page, 'Complete order').click();
  await confirm(page, 'Complete order');
}

async function answerRequest(page) {
  await goTo(page, 'Office', 'Inbox');
  await region(page, 'Waiting for a founder').getByRole('link', { name: 'Which glaze photos?' }).click();
  expect(await download(page, 'glazes.txt')).toBe('Celadon, tenmoku');
  await page.getByLabel('Your reply').fill('All of them, please.');
  await button(page, 'Send reply').click();
  await expect(main(page)).toContainText('Answered');
}

async function answerEnquiry(page) {
  await goTo(page, 'Office', 'Inbox');
  await region(page, 'Waiting for a founder').getByRole('link', { name: 'Трябва ни магазин' }).click();
  await page.getByLabel('Your reply').fill('Gladly, by March.');
  await button(page, 'Send reply').click();
  await expect(main(page)).toContainText('Answered');
}

async function keepCalendar(page) {
  await goTo(page, 'Office', 'Calendar');
  // A Wednesday that is further ahead than anything the fixture has booked or blocked.
  const wednesday = new Date(Date.now() + 120 * 24 * 60 * 60_000);
  wednesday.setUTCDate(wednesday.getUTCDate() + 3 - wednesday.getUTCDay());
  await button(page, 'Block or open days').click();
  for (const label of ['First day', 'Last day'])
    await page.getByLabel(label).fill(wednesday.toISOString().slice(0, 10));
  await confirm(page, 'Save');
  const day = page.getByRole('region', { name: /^Wed/ });
  await button(day, '09:00 Blocked').click();
  await expect(button(day, '09:00 Free')).toBeVisible();

  await button(region(page, 'Meetings').getByRole('listitem').filter({ hasText: 'First look' }), 'Details').click();
  await button(page, 'Cancel meeting').click();
  await page.getByLabel('Reason').fill('We are both ill.');
  await confirm(page, 'Cancel meeting');
}

async function lookUpClient(page) {
  await goTo(page, 'Office', 'Clients');
  await main(page).getByRole('link', { name: 'Lena Holt-Petrova' }).click();
  await expect(region(page, 'Orders')).toContainText(/Pottery shop.*Completed/);
}

async function readAuditTrail(page) {
  await goTo(page, 'Office', 'Audit trail');
  await expect(main(page).getByRole('listitem')).toContainText([
    'Meeting cancelled',
    'Time opened',
    'Time blocked',
    'Enquiry answered',
    'Request answered',
    'Order completed',
    'Update posted',
    'Step reordered',
    'Work started',
  ]);
}

async function seeResults(page) {
  await open(page, '/dashboard/orders');
  await main(page).getByRole('listitem').getByRole('button').click();
  await page.getByRole('link', { name: 'View progress' }).click();
  await expect(region(page, 'Recent updates')).toContainText('First draft');
  await expect(page.getByRole('list', { name: 'Completed' })).toContainText('Photos');
  await goTo(page, 'Client portal', 'Meetings');
  await expect(main(page)).toContainText('No upcoming meetings');
  await goTo(page, 'Client portal', 'Support');
  await page.getByRole('link', { name: 'Which glaze photos?' }).click();
  await expect(page.getByRole('list', { name: 'Conversation' })).toContainText('All of them, please.');
}

async function serveClientAndFounder(client, founder) {
  await register(client);
  await logIn(client, lena);
  await orderWebsite(client);
  await bookMeeting(client);
  await askForSupport(client);
  await changeName(client);

  await open(founder, '/login');
  await logIn(founder, { email: 'founder@example.com', password: 'Demo-founder-1!' });
  await goTo(founder, 'Client portal', 'Office');
  await runOrder(founder);
  await answerRequest(founder);
  await answerEnquiry(founder);
  await keepCalendar(founder);
  await lookUpClient(founder);
  await readAuditTrail(founder);

  await seeResults(client);
}

test("the packages of 0.1.0 stay live on today's server, and serve a client and a founder", async ({
  page,
  secondPage,
  portal,
}) => {
  const home = await (await page.request.get('/')).text();
  for (const version of Object.values(portal.packages)) expect(home).toContain(version);
  expect(portal.output()).not.toContain('last good release');

  await serveClientAndFounder(page, secondPage);
});

test("the remotes of 0.1.0 pass the gate with today's shell, and do the same on it", async ({
  page,
  secondPage,
  portal,
}) => {
  await portal.command('release', 'shell');

  const home = await (await page.request.get('/')).text();
  for (const version of Object.values({ ...portal.packages, shell: builtVersions(rootDir).shell }))
    expect(home).toContain(version);

  await serveClientAndFounder(page, secondPage);
});

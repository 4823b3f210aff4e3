// Steps whose words are the same in every release so far. A release that changes one gets its own copy of it.
import { text } from 'node:stream/consumers';
import { expect } from '@playwright/test';

export const main = (page) => page.getByRole('main');
export const heading = (page) => page.getByRole('heading', { level: 1 });
export const region = (page, name) => page.getByRole('region', { name, exact: true });
export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const field = (scope, label) => scope.getByLabel(label, { exact: true });
export const goTo = (page, menu, name) =>
  page.getByRole('navigation', { name: menu }).getByRole('link', { name }).click();
const textFile = (name, content) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });

export async function open(page, address) {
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

export async function confirm(page, name) {
  await button(page.getByRole('dialog'), name).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

export async function download(page, name) {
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

const demoFounder = { email: 'founder@example.com', password: 'Demo-founder-1!' };

export async function becomeClient(page) {
  await register(page);
  await logIn(page, lena);
  await orderWebsite(page);
  await bookMeeting(page);
  await askForSupport(page);
  await changeName(page);
}

export async function enterOffice(page) {
  await open(page, '/login');
  await logIn(page, demoFounder);
  await goTo(page, 'Client portal', 'Office');
}

/** On the page of the request that `askForSupport` has sent. */
export async function replyAboutGlazes(page) {
  expect(await download(page, 'glazes.txt')).toBe('Celadon, tenmoku');
  await page.getByLabel('Your reply').fill('All of them, please.');
  await button(page, 'Send reply').click();
  await expect(main(page)).toContainText('Answered');
}

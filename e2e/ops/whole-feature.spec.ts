import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from '../support/accessibility.ts';
import { demoClient, demoFounder, logInByApi, signInAsNewClient } from '../support/accounts.ts';
import { button, officeTab, region } from '../support/office.ts';
import { namedFiles } from '../support/page-weight.ts';
import { waitingRows } from '../support/project.ts';
import { expect, test } from '../support/release-fixtures.ts';
import { chooseLanguage, heading, main, open, sidebar } from '../support/screens.ts';

test.use({ ownPortal: { args: ['--demo'] } });

const cardFile = 'mf-perks/src/dashboard/dashboard-filling.tsx';
const panelFile = 'mf-perks/src/order/order-filling.tsx';
const inRender = (code) => ['  const { t }', `${code}\n  const { t }`];

/** Lets the browser choose what goes wrong, so that one release serves for all. */
const faultsOnDemand = `const fault = sessionStorage.getItem('fault');
  if (fault === 'throw') throw new Error('card fault');
  if (fault === 'wait') throw new Promise(() => {});`;

/** Rows for "Waiting for you", which the test hands it as its server would. */
const waitingFilling = `import type { Slots } from '@brace/contract';
import { type WaitingRow, WaitingRows } from '@brace/shared-ui';
import { Puzzle } from 'lucide';
import { useEffect, useState } from 'react';

export default function Waiting(slot: Slots['dashboard.waiting']) {
  const [titles, setTitles] = useState<string[] | undefined>(sessionStorage.getItem('slowRows') ? undefined : []);
  useEffect(() => addEventListener('perks', (event) => setTitles((event as CustomEvent).detail)), []);

  const rowOf = (title: string): WaitingRow => ({ id: title, icon: Puzzle, title, detail: 'Perks', to: '/perks', action: 'Claim' });
  return <WaitingRows {...slot} rows={titles?.map(rowOf)} />;
}
`;

function addWaitingFilling(founder) {
  const declared = "{ slot: 'dashboard.waiting', component: './waiting-filling.tsx', position: 100, height: 0 },";
  writeFileSync(join(founder.dir, 'mf-perks/src/waiting-filling.tsx'), waitingFilling);
  founder.edit('mf-perks/src/remote.ts', "{ slot: 'order.panels'", `${declared} { slot: 'order.panels'`);
}

const giveRows = (page, detail) =>
  page.evaluate((detail) => dispatchEvent(new CustomEvent('perks', { detail })), detail);

function hashesOfOtherArtifacts(dir) {
  const files = readdirSync(join(dir, 'dist/packages'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.parentPath.includes('mf-perks'))
    .map((entry) => join(entry.parentPath, entry.name));
  return files.map((file) => `${file} ${createHash('sha256').update(readFileSync(file)).digest('hex')}`).sort();
}

async function expectWorkingDashboard(page) {
  await expect(region(page, 'Recent orders')).toContainText('Online shop test');
  await expect(heading(page)).toHaveText('Welcome back, Demo');
}

test('a new remote brings a page with a parameter, a card, rows, a panel and a tab, and its rollback takes them away', async ({
  page,
  secondPage: office,
  thirdPage: newcomer,
  portal,
  founder,
  allowErrors,
}) => {
  allowErrors(/card fault/, /showed nothing/, /^mf-perks \w+ failed/, /Loading chunk/);
  const card = region(page, 'Perks');
  const before = { hashes: hashesOfOtherArtifacts(founder.dir), live: (await founder.releases()).live.packages };
  await founder.succeed(['npm', 'run', 'new-remote', 'perks']);

  await test.step("the gate opens its panel on another remote's page", async () => {
    founder.edit(panelFile, ...inRender("if (orderNumber === 'ORD-1001') throw new Error('panel fault');"));
    expect((await founder.tryPortal('release mf-perks')).output).toMatch(
      /Refused: \/dashboard\/progress\?order=ORD-1001 fails in Chromium for the demo's client.*panel fault/,
    );
    founder.undoEdits();
  });

  await test.step('every other artifact is built again, and stays the same', async () => {
    founder.edit(cardFile, ...inRender(faultsOnDemand));
    addWaitingFilling(founder);
    expect((await founder.portal('release --changed')).output).toContain('Building mf-dashboard');
    expect(hashesOfOtherArtifacts(founder.dir)).toEqual(before.hashes);
    expect((await founder.releases()).live.packages).toEqual({ ...before.live, 'mf-perks': expect.any(String) });
  });

  await test.step('only pages with a slot name its files, and the code for slots', async () => {
    const namedIn = async (path) => namedFiles(await (await page.request.get(path)).text()).join();
    expect(await namedIn('/dashboard')).toMatch(/shell\/fillings.*mf-perks\/entry.*dashboard-filling.*words-en/);
    expect(await namedIn('/dashboard')).not.toContain('order-filling');
    for (const path of ['/', '/dashboard/orders']) expect(await namedIn(path)).not.toMatch(/fillings|mf-perks/);
  });

  await test.step('the card moves nothing as it arrives, and has its own words', async () => {
    await logInByApi(page, demoClient);
    await page.setViewportSize({ width: 360, height: 740 });
    const held = new Promise((resolve) => page.route('**/dashboard-filling.*.js', resolve, { times: 1 }));
    await page.goto('/dashboard', { waitUntil: 'commit' });
    await expectWorkingDashboard(page);
    await page.evaluate(() => document.fonts.ready);
    const footerBefore = await page.getByRole('contentinfo').boundingBox();

    await (await held).continue();
    await expect(card).toContainText('Open');
    expect(await page.getByRole('contentinfo').boundingBox()).toEqual(footerBefore);
    await expectAccessible(page);

    await page.setViewportSize({ width: 1360, height: 860 });
    await chooseLanguage(page, 'Deutsch');
    await expect(card).toContainText('Öffnen');
    await chooseLanguage(page, 'English');
    await expect(card).toContainText('Open');
  });

  await test.step("its rows follow the dashboard's own, and count with them", async () => {
    const own = await waitingRows(page).count();
    await giveRows(page, ['A mug', 'A hat']);
    await expect(waitingRows(page)).toHaveCount(own + 2);
    await expect(waitingRows(page).last()).toContainText('A hat');
    await expect(main(page)).toContainText(`${own + 2} things wait for you.`);
    await expectAccessible(page);
  });

  await test.step('"nothing waits" is said only once it has answered, and its first row moves nothing', async () => {
    const nothing = newcomer.getByText('Nothing waits for you');
    await signInAsNewClient(newcomer);
    await newcomer.addInitScript(() => sessionStorage.setItem('slowRows', 'yes'));
    await open(newcomer, '/dashboard');
    await expect(region(newcomer, 'Recent orders')).toContainText('No orders yet');
    await expect(region(newcomer, 'Perks')).toBeVisible();
    await expect(nothing).toBeHidden();
    await newcomer.evaluate(() => document.fonts.ready);
    const ordersBefore = await region(newcomer, 'Recent orders').boundingBox();

    await expect(async () => {
      await giveRows(newcomer, ['A mug']);
      await expect(main(newcomer)).toContainText('One thing waits for you.', { timeout: 1000 });
    }).toPass();
    await expect(nothing).toBeHidden();
    expect(await region(newcomer, 'Recent orders').boundingBox()).toEqual(ordersBefore);

    await giveRows(newcomer, []);
    await expect(nothing).toBeVisible();
    await expect(main(newcomer)).not.toContainText('One thing');
  });

  await test.step('the panel leads to the page with a parameter, which also opens by itself', async () => {
    await region(page, 'Recent orders').getByRole('link', { name: 'Online shop test' }).click();
    await region(page, 'Perks: ORD-1011').getByRole('link', { name: 'Open' }).click();
    await expect(heading(page)).toHaveText('Perks: ORD-1011');
    expect((await page.goto('/dashboard/perks/ORD-1001')).status()).toBe(200);
    await expect(heading(page)).toHaveText('Perks: ORD-1001');
  });

  await test.step("the tab stands among the office's own", async () => {
    await logInByApi(office, demoFounder);
    await open(office, '/office');
    await officeTab(office, 'Perks').click();
    await expect(heading(office)).toHaveText('Perks');
    await expect(officeTab(office, 'Perks')).toHaveAttribute('aria-current', 'page');
    await officeTab(office, 'Orders').click();
    await expect(heading(office)).toHaveText('Orders');
  });

  await test.step('a card that throws fails alone, is blamed on its remote, and can be tried again', async () => {
    await page.evaluate(() => sessionStorage.setItem('fault', 'throw'));
    await open(page, '/dashboard');
    await expect(main(page)).toContainText('This part is not working at the moment.');
    await expectWorkingDashboard(page);
    await expect
      .poll(async () => (await founder.releases()).failures)
      .toMatchObject([{ package: 'mf-perks', source: expect.stringContaining(cardFile) }]);

    await page.evaluate(() => sessionStorage.removeItem('fault'));
    await button(page, 'Try again').click();
    await expect(card).toBeVisible();
  });

  await test.step('a card that waits for ever, or whose file never comes, holds nothing up', async () => {
    await page.clock.install();
    await page.evaluate(() => sessionStorage.setItem('fault', 'wait'));
    await open(page, '/dashboard');
    await expectWorkingDashboard(page);
    await page.clock.runFor(16_000);
    await expect(main(page)).toContainText('This part is not working at the moment.');

    await page.evaluate(() => sessionStorage.removeItem('fault'));
    await open(page, '/dashboard/meetings');
    const hung = new Promise((resolve) => page.route('**/dashboard-filling.*.js', resolve));
    await sidebar(page).getByRole('link', { name: 'Dashboard' }).click();
    await hung;
    await expectWorkingDashboard(page);
    await page.clock.runFor(8000);
    await expect(main(page)).toContainText('This part could not be loaded.');
    await button(page, 'Try again').click();
    await expect(card).toBeVisible();
  });

  await test.step('a rollback removes them all', async () => {
    await founder.portal('rollback mf-perks');

    await open(page, '/dashboard');
    await expectWorkingDashboard(page);
    await expect(main(page)).not.toContainText('Perks');
    await open(page, '/dashboard/progress?order=ORD-1002');
    await expect(region(page, 'Conversation and updates')).toBeVisible();
    await expect(main(page)).not.toContainText('Perks');
    expect((await page.request.get(`${portal.url}/dashboard/perks/ORD-1001`)).status()).toBe(404);
    await open(office, '/office');
    await expect(officeTab(office, 'Inbox')).toBeVisible();
    await expect(officeTab(office, 'Perks')).toHaveCount(0);
  });
});

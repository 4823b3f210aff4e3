import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { demoClient, newAccount } from '../support/accounts.ts';
import { article, contentFile } from '../support/articles.ts';
import { builtVersions, copyCheckout } from '../support/checkout.ts';
import { rootDir } from '../support/portal.ts';
import { freePort, startProgram } from '../support/processes.ts';
import { becomeClientAndOrder, fillWebsiteOrder, header, heading, logIn, main, open } from '../support/screens.ts';
import { expect, test } from '../support/worker-fixtures.ts';

test.describe.configure({ mode: 'serial' });

let clone;
let program;

test.beforeAll(() => {
  clone = copyCheckout();
});
test.afterEach(() => program?.stop());
test.afterAll(() => clone.remove());

async function npm(args, ready) {
  const port = await freePort();
  program = await startProgram(['npm', ...args], { cwd: clone.dir, env: { PORT: String(port) }, ready });
  return `http://localhost:${port}`;
}

test('npm start installs, builds and serves, and the artifacts do not depend on the folder', async ({ page }) => {
  await open(page, await npm(['start'], /running at/));
  await becomeClientAndOrder(page, newAccount(), 'First order');

  expect(builtVersions(clone.dir)).toEqual(builtVersions(rootDir));
});

test('the next start builds only what has changed, and --demo prints logins that work', async ({ page }) => {
  clone.edit('mf-marketing/src/locales/en.json', 'Websites built by', 'Websites made by');
  const url = await npm(['start', '--', '--demo'], /Demo founder/);

  expect(program.output().match(/^(Installing|Building) .*/gm)).toEqual(['Building mf-marketing']);
  expect(program.output()).toContain(demoClient.password);
  await open(page, url);
  await expect(heading(page)).toContainText('Websites made by');
  await page.goto(`${url}/login`);
  await logIn(page, demoClient);
  await expect(main(page)).toContainText('Customer API review');
});

for (const remotes of [[], ['mf-orders']]) {
  test(`npm run dev ${remotes.join(' ')} shows an edit inside a remote without losing what was typed`, async ({
    page,
  }) => {
    const url = await npm(['run', 'dev', '--', ...remotes], /for hot reload/);
    await page.goto(`${url}/dashboard/new-order`);
    await logIn(page, demoClient);
    await fillWebsiteOrder(page, 'Half typed');
    await page.evaluate(() => Object.assign(window, { isSameDocument: true }));

    const marker = `Edited with ${remotes.length} named`;
    clone.edit('mf-orders/src/new-order/next-steps.tsx', '</ol>', `</ol><p>${marker}</p>`);

    await expect(main(page)).toContainText(marker);
    await expect(page.getByLabel('Project')).toHaveValue('Half typed');
    expect(await page.evaluate(() => window.isSameDocument)).toBe(true);
    if (remotes.length > 0) return;

    await test.step('it shows a mistake in a new draft, and then the corrected draft with its photo', async () => {
      const draft = (date) =>
        article({ title: 'Just written', description: 'New.', date, image: 'new.png', draft: true });
      const listening = page.waitForEvent('websocket').then((socket) => socket.waitForEvent('framereceived'));
      await open(page, url);
      await listening;
      clone.add(contentFile('blog/new.png'), readFileSync(join(rootDir, 'docs/images/overview.png')));
      clone.add(contentFile('blog/new.en.md'), draft('someday'));
      await expect(page.locator('body')).toContainText('blog/new.en.md:4: The date "someday"');
      clone.add(contentFile('blog/new.en.md'), draft('2999-03-15'));
      await expect(header(page)).toContainText('Blog');

      expect((await page.goto(`${url}/blog/new`)).status()).toBe(200);
      await expect(heading(page)).toHaveText('Just written');
      await main(page)
        .locator('img')
        .evaluate((image) => image.decode());
    });
  });
}

test('npm test says how to convert a checkout with CRLF, and that works where Git prefers CRLF', async () => {
  await clone.commit();
  await clone.succeed(['git', 'config', 'core.autocrlf', 'true']);
  const crlfFiles = async () => (await clone.succeed(['git', 'ls-files', '--eol'])).stdout.match(/w\/crlf.*/g) ?? [];
  const config = join(clone.dir, 'tsconfig.json');
  writeFileSync(config, readFileSync(config, 'utf8').replaceAll('\n', '\r\n'));
  expect(await crlfFiles()).toHaveLength(1);

  const { code, output } = await clone.run(['npm', 'test']);
  expect([code, output]).toEqual([1, expect.stringContaining('This checkout has CRLF line endings')]);
  for (const command of output.match(/git .*/g)) await clone.succeed(command.split(' '));

  expect(await crlfFiles()).toEqual([]);
});

test('npm run portal installs and builds what a fresh clone lacks, and prints only the answer', async () => {
  // The packages are kept, which saves building them once more.
  for (const made of ['node_modules', 'dist/portal.js']) rmSync(join(clone.dir, made), { recursive: true });

  const { stdout, output } = await clone.succeed(['npm', 'run', '--silent', 'portal', '--', '--help']);

  expect(output).toMatch(/Installing dependencies.*Building server/s);
  expect(stdout).toMatch(/^Usage: portal/);
});

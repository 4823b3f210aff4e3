import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { newAccount } from '../support/accounts.ts';
import { userOf } from '../support/browser-user.ts';
import { startFirefox } from '../support/firefox.ts';
import { rootDir, startPortal } from '../support/portal.ts';
import { startWebKit } from '../support/webkit.ts';
import { expect, test } from '../support/worker-fixtures.ts';

const wordsOf = async (name, language, folder = '') =>
  JSON.parse(await readFile(join(rootDir, name, 'src', folder, `locales/${language}.json`), 'utf8'));

const sidebarLink = (path) => `nav:has(+ main) a[href="${path}"]`;

/** Runs in the page. */
async function measureHeader() {
  await document.fonts.ready;
  const name = document.querySelector('header a[aria-label] span:not([aria-hidden])');
  const shownWidth = name.getBoundingClientRect().width;
  name.style.flex = 'none';
  const cutOff = name.getBoundingClientRect().width - shownWidth;
  name.style.flex = '';
  const { textDecorationLine, textDecorationThickness } = getComputedStyle(
    document.querySelector('header nav [aria-current=page]'),
  );
  return { cutOff, underline: `${textDecorationLine} ${textDecorationThickness}` };
}

async function registerAndLogIn(user) {
  const account = newAccount();
  await user.click('header a[href="/register"]');
  await user.fill({ ...account, confirmPassword: account.password });
  await user.click('[name=acceptsTerms]');
  await user.submit();
  await user.isAt(/^\/login$/);
  await user.sees('h1', (await wordsOf('mf-auth', 'en')).login.title);

  await user.fill({ email: account.email, password: account.password });
  await user.submit();
  await user.sees('h1', account.firstName);
}

async function order(user) {
  await user.click(sidebarLink('/dashboard/new-order'));
  await user.choose('category', 'web-dev');
  await user.fill({ title: 'Bakery site' });
  await user.choose('tier', 'standard');
  await user.submit();

  await user.isAt(/^\/dashboard\/progress\?order=ORD-\d+$/);
  await user.sees('h1', 'Bakery site');
  await user.sees('main', '$5,000');
}

async function bookMeeting(user) {
  const { calendar } = await wordsOf('shared-ui', 'en', 'scheduling');
  await user.click(sidebarLink('/dashboard/meetings'));
  // In the next month, so that no slot comes too near while the test runs.
  await user.click(`button[aria-label="${calendar.next}"]`);
  await user.click('[role=grid] button:not([aria-disabled])');
  await user.click('fieldset button:enabled');
  await user.choose('type', 'progress-review');
  await user.fill({ title: 'First look' });
  await user.submit();

  await user.sees('dialog', 'First look');
  await user.click('dialog button');
  await user.sees('main li', 'First look');
}

async function askForSupport(user, browser, file) {
  await user.click(sidebarLink('/dashboard/support'));
  await user.fill({ subject: 'The basket is empty', message: 'It forgets everything on the second page.' });
  await user.choose('category', 'technical');
  await user.attach(file);
  await user.sees('main form', 'notes.txt');
  await user.submit();

  await user.sees('h1', 'The basket is empty');
  await user.sees('main li a', 'notes.txt');
  const download = async () => (await fetch(document.querySelector('main li a').href)).text();
  expect(await browser.evaluate(download)).toBe(await readFile(file, 'utf8'));
}

async function changeLanguageAndLogOut(user, browser) {
  await user.click('header button:has(+ [popover] [hreflang])');
  await user.click(':popover-open [hreflang=bg]');
  await user.sees('footer', (await wordsOf('shell', 'bg')).footer.subtitle);

  await user.click('header button:has(+ div[popover] > button)');
  await user.click(':popover-open > button');
  await user.isAt(/^\/(\?|$)/);
  await expect.poll(() => browser.evaluate(async () => (await fetch('/auth/me')).status)).toBe(401);
}

let portal;
test.beforeAll(async () => {
  portal = await startPortal();
});
test.afterAll(() => portal.stop());

for (const [name, start] of Object.entries({ Firefox: startFirefox, WebKit: startWebKit })) {
  test(`in ${name}, a client registers, orders, books, asks for support, changes language and logs out`, async () => {
    const file = test.info().outputPath('notes.txt');
    await writeFile(file, 'Бележки: --demo a->b');
    const browser = await start();
    const user = userOf(browser);

    try {
      await user.open(portal.url);
      expect.soft(await browser.evaluate(measureHeader)).toEqual({ cutOff: 0, underline: 'underline 2px' });

      await registerAndLogIn(user);
      await order(user);
      await bookMeeting(user);
      await askForSupport(user, browser, file);
      await changeLanguageAndLogOut(user, browser);
    } catch (error) {
      await writeFile(test.info().outputPath('failure.png'), await browser.screenshot());
      throw error;
    } finally {
      await browser.stop();
    }
  });
}

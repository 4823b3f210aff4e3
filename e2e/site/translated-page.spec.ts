import { demoClient, logInByApi } from '../support/accounts.ts';
import { expect, test } from '../support/fixtures.ts';
import { marketingWords } from '../support/public-pages.ts';
import { heading, hydrated, main, open } from '../support/screens.ts';
import { translatePage } from '../support/translator.ts';

/** Without the translator's marks. */
const wordsOf = async (locator) => (await locator.textContent()).replace(/[«»]/g, '');

test("a translated page keeps its buttons' labels and its dates current", async ({ page }) => {
  const toggle = page.locator('#consultation [aria-expanded]');
  const { show, hide } = marketingWords('en').contact.meeting;
  await open(page, '/contact');
  await translatePage(page);
  await expect(toggle).toHaveText(`«${show}»`);

  await toggle.click();
  await expect(toggle).toHaveText(`«${hide}»`);
  await expect(toggle).toBeFocused();

  const freeDays = page.getByRole('grid').getByRole('button', { disabled: false });
  await expect(freeDays.first()).toBeVisible();
  // A guest books two weeks ahead, which reach into the next month only near this one's end.
  if ((await freeDays.count()) < 2) await page.getByRole('button', { name: 'Next month' }).click();
  for (const day of [freeDays.first(), freeDays.nth(1)]) {
    await day.click();
    await expect(page.locator('legend')).toHaveText(new RegExp(`^«.* ${await wordsOf(day)}»$`));
  }

  await toggle.click();
  await expect(toggle).toHaveText(`«${show}»`);
});

test('a translated page keeps its prices current', async ({ page }) => {
  await logInByApi(page, demoClient);
  await open(page, '/dashboard/new-order?tier=basic');
  const price = main(page).locator('[class*="-price-"]');
  await translatePage(page);
  await expect(price).toHaveText('«$2,500»');

  await page.locator('[name=tier]').selectOption('standard');
  await expect(price).toHaveText('«$5,000»');
});

for (const joinsNeighbours of [false, true]) {
  const translator = joinsNeighbours ? 'joins neighbouring texts' : 'replaces each text';

  test(`when every word changes under a translator that ${translator}, the page reads as an untranslated one`, async ({
    page,
    secondPage,
  }) => {
    await logInByApi(page, demoClient);
    await logInByApi(secondPage, demoClient);
    await open(page, '/dashboard/progress?order=ORD-1002');
    await translatePage(page, { joinsNeighbours });
    await expect(heading(page)).toHaveText('«Customer API review»');

    await page.getByRole('button', { name: /English/ }).click();
    await page.getByRole('link', { name: 'Deutsch' }).click();
    await open(secondPage, '/dashboard/progress?order=ORD-1002&lang=de');
    await expect(heading(secondPage)).toHaveText('Customer API review');
    await expect(async () => {
      expect(await wordsOf(page.locator('#root'))).toBe(await wordsOf(secondPage.locator('#root')));
    }).toPass({ timeout: 20_000 });
  });
}

test('any remote can remove a translated text, or put something before it', async ({ page }) => {
  await open(page, '/terms-of-service');
  const clause = page.locator('#payment span:has(strong)').first();
  const opening = await clause.evaluateHandle((span) => span.firstChild);
  const ending = await clause.evaluateHandle((span) => span.lastChild);
  await translatePage(page);

  // The calls that React makes, with the nodes that it holds.
  await clause.evaluate((span, text) => void span.removeChild(text), ending);
  await expect(clause).toHaveText('«A »«50% deposit»');
  await clause.evaluate((span, text) => void span.insertBefore(new Text('Due: '), text), opening);
  await expect(clause).toHaveText('«Due: »«A »«50% deposit»');
});

test('any remote can turn a translated text into elements, and go on adding to them', async ({ page }) => {
  await open(page, '/terms-of-service');
  await translatePage(page);

  await heading(page).evaluate((title) => void Object.assign(title, { textContent: 'Loading' }));
  await expect(heading(page)).toHaveText('«Loading»');
  await heading(page).evaluate((title) => {
    title.textContent = '';
    title.appendChild(document.createElement('b')).append('3');
  });
  await expect(heading(page)).toHaveText('«3»');
  await heading(page).evaluate((title) => void title.appendChild(new Text(' orders')));
  await expect(heading(page)).toHaveText('«3»« orders»');
});

test('a page that is translated before its scripts arrive starts without an error', async ({ page }) => {
  const held = new Promise((resolve) => page.route('**/_mf/shell/entry.*.js', resolve));
  await page.goto('/contact', { waitUntil: 'commit' });
  await page.locator('#page-data').waitFor({ state: 'attached' });
  await translatePage(page);

  await (await held).continue();
  await hydrated(page);
  await page.locator('#consultation [aria-expanded]').click();
  await expect(page.getByRole('grid')).toContainText('«15»');
});

import { execFileSync } from 'node:child_process';
import { demoClient, demoFounder, logInByApi } from '../support/accounts.ts';
import { expect, test } from '../support/fixtures.ts';
import { heading, main, open } from '../support/screens.ts';

test.use({ contextOptions: { reducedMotion: 'no-preference' } });

/** Without white space, which a PDF only implies. */
const squeezed = (text) => text.replace(/\s/g, '');

async function printedText(page) {
  const pdf = await page.pdf({ format: 'A4' });
  return squeezed(execFileSync('pdftotext', ['-raw', '-', '-'], { input: pdf, encoding: 'utf8' }));
}

test('the terms are printed whole under the logo, with nothing laid over them', async ({ page }) => {
  await open(page, '/terms-of-service');
  const printed = await printedText(page);

  expect(printed).toContain(squeezed('4.2 A 50% deposit is due before work starts.'));
  // The browser numbers a list's items, so the figures are left out on both sides.
  const withoutFigures = (text) => text.replace(/[\d.]/g, '');
  const terms = squeezed(await main(page).innerText());
  expect(withoutFigures(printed).replace('{BraceStudio}', '')).toBe(withoutFigures(terms));
});

test('closed answers and what was never scrolled to are printed, dark on white', async ({ page }) => {
  await open(page, '/contact');
  await expect(page.locator('#process li').last()).toHaveCSS('opacity', '0');
  const printed = await printedText(page);

  for (const text of await page.locator('#faq details p, #process li').allTextContents()) {
    expect(printed).toContain(squeezed(text));
  }
  await page.emulateMedia({ media: 'print' });
  await expect(heading(page)).toHaveCSS('color', 'rgb(20, 35, 46)');
  await expect(main(page).locator('section').first()).toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
});

test('the office is printed without its menus', async ({ page }) => {
  await logInByApi(page, demoFounder);
  await open(page, '/office/orders?order=ORD-1002');
  await expect(main(page)).toContainText('Rules of engagement');
  const printed = await printedText(page);

  expect(printed).toContain('api.staging.example.com');
  expect(printed).not.toMatch(/Enquiries|Skiptocontent|PrivacyPolicy/);
});

test('an open dialog is printed alone', async ({ page }) => {
  await logInByApi(page, demoClient);
  await open(page, '/dashboard/orders');
  await main(page).getByRole('button', { name: 'Customer API review' }).click();
  const printed = await printedText(page);

  expect(printed).toContain('ORD-1002');
  expect(printed).not.toMatch(/ORD-1001|Meetings/);
});

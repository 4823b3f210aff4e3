import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test } from '@playwright/test';
import { button } from './office.ts';
import { heading, main } from './screens.ts';

const require = createRequire(import.meta.url);
// A page loads the minified script in half the time.
const axeSource = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');

const wcag22 = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** Sweeps ask hundreds of times, so a document gets axe once, and only what fails is described and sent back. */
async function findViolations(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axeSource);

  return page.evaluate(async (runOnly) => {
    const { violations } = await window.axe.run({ runOnly, resultTypes: ['violations'] });
    return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(' ')}`);
  }, wcag22);
}

/** Meets WCAG 2.2 AA as far as axe can tell, and does not scroll sideways. */
export async function expectAccessible(page) {
  // Soft, so that a sweep names every page that fails.
  expect.soft(await findViolations(page)).toEqual([]);
  expect.soft(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

/** Gives the function that checks a page in that language, and then the dialog that each of the named buttons opens. */
export function pageChecker(language) {
  return (page, address, ...openers) =>
    test.step(address, async () => {
      await page.goto(`${address}${address.includes('?') ? '&' : '?'}lang=${language}`);
      await expect(heading(page)).toBeVisible();
      await expect(main(page).locator('[role=status][aria-label]')).toHaveCount(0);
      await expectAccessible(page);

      for (const name of openers) {
        await button(main(page), name).first().click();
        await expect(page.getByRole('dialog')).toBeVisible();
        await expectAccessible(page);
        await page.keyboard.press('Escape');
      }
    });
}

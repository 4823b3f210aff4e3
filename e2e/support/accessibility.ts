import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

const wcag22 = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** Meets WCAG 2.2 AA as far as axe can tell, and does not scroll sideways. */
export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().withTags(wcag22).analyze();
  // Soft, so that a sweep names every page that fails.
  expect.soft(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(' ')}`)).toEqual([]);
  expect.soft(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

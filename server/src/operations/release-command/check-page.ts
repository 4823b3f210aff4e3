import { pageMarkers, sessionMarkerCookie, type User } from '@brace/contract';
import type { BrowserContext, Page } from 'playwright-core';

const patienceMs = 20_000;

/** Exists only in the checking browser. As staff, it is admitted to every page. */
const standIn: User = {
  id: 'browser-check',
  firstName: 'Browser',
  lastName: 'Check',
  username: 'browser-check',
  email: 'browser-check@example.com',
  isEmailConfirmed: true,
  role: 'staff',
  language: 'en',
  orders: { statistics: { activeOrders: 0, completedOrders: 0, totalSpent: 0 } },
};

/** Pages and files are real. No call reaches the server, and nothing reaches a third party. */
export async function confine(context: BrowserContext, origins: string[]): Promise<void> {
  await context.route('**', (route) => {
    const { origin, pathname } = new URL(route.request().url());
    if (!origins.includes(origin)) return route.abort('blockedbyclient');
    if (!['xhr', 'fetch'].includes(route.request().resourceType()) || pathname.includes('/_mf/'))
      return route.continue();
    return pathname === '/auth/me' ? route.fulfill({ json: standIn }) : route.fulfill({ status: 503 });
  });
}

function watchForFaults(page: Page): string[] {
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => {
    // Calls are meant to fail here. A package's file is not.
    const isFailedCall =
      message.text().startsWith('Failed to load resource') && !message.location().url.includes('/_mf/');
    if (message.type() === 'error' && !isFailedCall) faults.push(message.text());
  });
  return faults;
}

/** Gives what went wrong on the page, if anything did. */
export async function checkPage(context: BrowserContext, url: string, guard: string): Promise<string | undefined> {
  await context.clearCookies({ name: sessionMarkerCookie });
  const needsUser = guard === 'signedIn' || guard === 'staff';
  if (needsUser)
    await context.addCookies([{ name: sessionMarkerCookie, value: standIn.id, url: new URL('/', url).href }]);

  const page = await context.newPage();
  const faults = watchForFaults(page);
  try {
    const response = await page.goto(url, { timeout: patienceMs });
    if (!response?.ok()) return `it answered ${response?.status()}`;
    await page
      .locator(`html[${pageMarkers.started}]:not(:has([${pageMarkers.placeholder}]))`)
      .waitFor({ state: 'attached', timeout: patienceMs });
    // The page's first effects have run by the second frame.
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    return faults[0];
  } catch {
    return faults[0] ?? `it did not come up within ${patienceMs / 1000} s`;
  } finally {
    await page.close();
  }
}

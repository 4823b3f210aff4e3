import { demoClient } from '../../support/accounts.ts';
import { signIn } from '../load.ts';
import { ratioRow } from '../rows.ts';
import { alternate } from '../sampling.ts';
import { slowDown, withNewPage } from '../slow-phone.ts';

/** With the session's cookies and nothing else: no cache, and no stored user. */
export async function dashboard({ browser, portal, baselines }) {
  const { storageState } = await signIn(browser, portal, demoClient);

  const { ms } = await alternate({ ours: portal, monolith: baselines.monolith }, ({ url }) =>
    withNewPage(browser, { storageState }, async (page) => {
      await page.addInitScript(() => {
        // The card of what waits links to orders too.
        const isRecentOrder = (link) => link.closest('section')?.querySelector('h2')?.textContent === 'Recent orders';
        window.ordersShown = window.firstSeen(() =>
          [...document.querySelectorAll('main a[href*="order=ORD"]')].find(isRecentOrder),
        );
      });
      await slowDown(page);
      await page.goto(`${url}/dashboard`);
      return { ms: await page.evaluate(() => window.ordersShown) };
    }),
  );
  return [
    ratioRow('Cold dashboard with its orders, against the monolith', ms.ours, ms.monolith, { unit: 'ms', atMost: 1.2 }),
  ];
}

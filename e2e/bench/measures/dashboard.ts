import { demoClient } from '../../support/accounts.ts';
import { signIn } from '../load.ts';
import { figureRow, ratioRow } from '../rows.ts';
import { alternate } from '../sampling.ts';
import { slowDown, withNewPage } from '../slow-phone.ts';

const desktop = { viewport: { width: 1360, height: 860 }, isMobile: false };

/** Runs in the page. The demo's client has something from each of the three remotes that make the dashboard. */
function watchDashboard() {
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true });
  const cardOf = (link) => link.closest('section')?.querySelector('h2')?.textContent;
  const hasLink = (address, card) =>
    [...document.querySelectorAll(`main a[href*="${address}"]`)].some((link) => cardOf(link) === card && isShown(link));

  const hasOrders = () => hasLink('order=ORD', 'Recent orders');
  const hasRows = () =>
    ['order=ORD', '/findings', '/invoices/', '/offers/'].every((to) => hasLink(to, 'Waiting for you'));
  const hasCards = () =>
    document.querySelector('main a[href*="/retainers/"]') &&
    document.querySelector('main').textContent.includes('paid');
  window.ordersShown = window.firstSeen(hasOrders);
  window.allShown = window.firstSeen(() => hasOrders() && hasRows() && hasCards());

  window.shift = 0;
  new PerformanceObserver((list) => {
    for (const { value } of list.getEntries()) window.shift += value;
  }).observe({ type: 'layout-shift', buffered: true });
}

function loadCold(browser, url, options) {
  return withNewPage(browser, options, async (page) => {
    await page.addInitScript(watchDashboard);
    await slowDown(page);
    await page.goto(`${url}/dashboard`);
    const [orders, all] = await page.evaluate(() => Promise.all([window.ordersShown, window.allShown]));
    await page.waitForLoadState('networkidle');
    return { orders, all, shift: await page.evaluate(() => window.shift) };
  });
}

/** With the session's cookies and nothing else: no cache, and no stored user. */
export async function dashboard({ browser, portal, baselines }) {
  const { storageState } = await signIn(browser, portal, demoClient);
  const { orders, all, shift } = await alternate({ ours: portal, monolith: baselines.monolith }, ({ url }) =>
    loadCold(browser, url, { storageState }),
  );
  const wide = await alternate({ ours: portal }, ({ url }) => loadCold(browser, url, { storageState, ...desktop }));

  return [
    ratioRow("Cold dashboard with every remote's rows and cards, against the monolith", all.ours, all.monolith, {
      unit: 'ms',
      atMost: 1.15,
    }),
    ratioRow('… until it shows the orders', orders.ours, orders.monolith, { unit: 'ms', atMost: 1.2 }),
    figureRow('… CLS on a phone', shift.ours, { atMost: 0.01 }),
    figureRow('… CLS on a wide screen', wide.shift.ours, { atMost: 0.01 }),
  ];
}

import { interactionRows, moreOf, showRows } from '../interactions.ts';
import { withLongOrders } from '../long-orders.ts';

const rows = 'main li[class*=row]';
const timeline = 'main [class*=entries] time';
const narrowedList = { selector: rows, atMost: 50 };

const showOrders = (page, count) => showRows(page, rows, 'Show more', count);

async function showMore(person, page) {
  await person.click('showing more', page.locator('main button', { hasText: 'Show more' }), await moreOf(page, rows));
}

/** Chooses each filter's first value with the keyboard, and takes it off again. */
async function filter(person, page) {
  for (const [position, name] of ['status', 'service'].entries()) {
    await showOrders(page, 2000);
    await page.locator('search select').nth(position).focus();
    await person.press(`filtering by ${name}`, 'ArrowDown', narrowedList);
    await person.press(`ending the filter by ${name}`, 'ArrowUp', rows);
  }
}

async function openOrder(person, page, link) {
  await person.click('opening an order', link, timeline);
  await person.click('going back', page.locator('main a[class*=back]'), rows);
}

async function browseHistory(person, page, title) {
  await showOrders(page, 1950);
  await showMore(person, page);

  const opener = page.locator(`${rows} button`, { hasText: title }).first();
  await person.click("opening an order's dialog", opener, 'dialog[open]');
  await person.press('closing it', 'Escape', { selector: 'dialog', atLeast: 0, atMost: 0 });
  await person.switchLanguage(rows);
  await opener.click();
  await openOrder(person, page, page.locator('dialog a'));
  await filter(person, page);
}

async function browseOffice(person, page, title) {
  await showOrders(page, 1950);
  await showMore(person, page);
  await person.switchLanguage(rows);

  await page.locator('[type=search]').focus();
  await person.type('searching', 'Shop', narrowedList);
  await page.keyboard.press('ControlOrMeta+a');
  await person.press('ending the search', 'Backspace', { selector: rows, atLeast: 50 });
  await filter(person, page);
  await openOrder(person, page, page.locator(`${rows} a`, { hasText: title }).first());
  await page.reload();
}

function browse(bench, { title, path, login, work }) {
  return withLongOrders(bench, [{ updates: 500 }], ({ url, orderNumbers: [orderNumber], ...logins }) =>
    interactionRows(bench.browser, {
      title,
      url: url + path,
      login: logins[login],
      work: (person, page) => work(person, page, orderNumber.replace('ORD-', 'Project ')),
    }),
  );
}

export function browsing(bench) {
  return browse(bench, {
    title: 'A history of 2,000 orders',
    path: '/dashboard/orders',
    login: 'client',
    work: browseHistory,
  });
}

export function sifting(bench) {
  return browse(bench, {
    title: "The office's list with 2,000 orders shown",
    path: '/office/orders',
    login: 'founder',
    work: browseOffice,
  });
}

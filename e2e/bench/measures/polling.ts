import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import autocannon from 'autocannon';
import { withLongOrders } from '../long-orders.ts';
import { figureRow, ratioRow } from '../rows.ts';
import { alternate } from '../sampling.ts';
import { withNewPage } from '../slow-phone.ts';

const pollMs = 5000;
// The page's other cards ask every 30 seconds, so this has two of their rounds.
const polls = 12;

const sides = [
  { title: "A client's", login: 'client', page: '/dashboard/progress?order=', call: '/orders/' },
  { title: "A founder's", login: 'founder', page: '/office/orders?order=', call: '/api/staff/orders/' },
];

/** Stands between the browser and the portal, and counts the bytes of HTTP that pass in each direction. */
async function startMeter(portalUrl) {
  const bytes = { sent: 0, received: 0 };
  const server = createServer((browser) => {
    const portal = connect(Number(new URL(portalUrl).port), '127.0.0.1');
    browser.on('data', ({ length }) => (bytes.sent += length)).on('error', () => portal.destroy());
    portal.on('data', ({ length }) => (bytes.received += length)).on('error', () => browser.destroy());
    browser.pipe(portal).pipe(browser);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://localhost:${server.address().port}`, bytes, stop: () => server.close() };
}

/** The bytes of each period of five seconds, in a tab that nobody touches. */
async function idlePeriods(browser, portalUrl, path, { storageState }) {
  const meter = await startMeter(portalUrl);
  return withNewPage(browser, { storageState }, async (page) => {
    await page.goto(meter.url + path, { waitUntil: 'networkidle' });
    await page.getByText('Week 500').first().waitFor();
    await setTimeout(pollMs / 2);

    const periods = [];
    while (periods.length < polls) {
      Object.assign(meter.bytes, { sent: 0, received: 0 });
      await setTimeout(pollMs);
      periods.push({ ...meter.bytes });
    }
    return periods;
  }).finally(meter.stop);
}

/** Asks as an open page does, with the tag of the answer that it has. */
async function pollsPerSecond(url, { cookie }) {
  const tag = (await fetch(url, { headers: { cookie } })).headers.get('etag');
  const headers = { cookie, 'if-none-match': tag };
  const result = await autocannon({ url, headers, duration: 0.6, sampleInt: 100, connections: 2 });
  if (result['3xx'] !== result.requests.total) throw new Error(`${url} was not always answered with 304`);
  return result['3xx'] / result.duration;
}

function trafficRows(title, periods) {
  const mean = (direction) => Math.round(periods.reduce((sum, period) => sum + period[direction], 0) / polls);
  const heaviest = Math.max(...periods.map(({ received }) => received));
  const measure = `${title} idle tab on an order with 500 updates: received in 5 s, with headers`;
  return [
    figureRow(measure, mean('received'), { unit: 'bytes', atMost: 1000 }),
    figureRow('… in the 5 s in which its other cards ask too', heaviest, { unit: 'bytes' }),
    figureRow('… sent in 5 s, which is all headers', mean('sent'), { unit: 'bytes' }),
  ];
}

export function polling(bench) {
  return withLongOrders(bench, [{ updates: 500 }, { updates: 5 }], async ({ url, orderNumbers, ...logins }) => {
    const [long, short] = orderNumbers;
    const traffic = await Promise.all(
      sides.map(({ page, login }) => idlePeriods(bench.browser, url, page + long, logins[login])),
    );

    const rows = [];
    for (const [index, { title, call, login }] of sides.entries()) {
      const { rate } = await alternate({ long, short }, async (orderNumber) => ({
        rate: await pollsPerSecond(url + call + orderNumber, logins[login]),
      }));
      rows.push(
        ...trafficRows(title, traffic[index]),
        ratioRow('… polls answered, against 5 updates', rate.long, rate.short, { unit: 'a second', atLeast: 0.9 }),
      );
    }
    return rows;
  });
}

import type { Database } from '../../platform/database/open-database.ts';
import type { Demo } from '../../platform/feature.ts';
import { todayOf } from '../../platform/records/moment.ts';
import { daysBetween } from '../../platform/time/calendar-days.ts';
import { settleSample } from '../billing/index.ts';
import { storeSampleRetainer } from '../orders/index.ts';
import { storeClosedSample } from '../support/index.ts';
import { readRetainer } from './months/read-retainers.ts';
import { catchUp } from './months/renewal.ts';
import { logTime } from './time/log-time.ts';

/** Days before the demo's first start. The retainer's months begin about 68, 38 and 7 days before it. */
const earlierWork = [
  { daysAgo: 66, minutes: 150, note: 'Health check: updates, speed and security' },
  { daysAgo: 60, minutes: 120, note: 'Uptime monitoring and nightly backups' },
  { daysAgo: 47, minutes: 135, note: 'Security updates for the editor' },
  { daysAgo: 33, minutes: 330, note: 'A new section for gear tests' },
  { daysAgo: 24, minutes: 270, note: 'Search across all trail reports' },
  { daysAgo: 14, minutes: 90, note: 'Security updates, and a test of the backup' },
];
const thisMonthsWork = [
  { daysAgo: 5, minutes: 45, note: 'Security updates' },
  { daysAgo: 3, minutes: 165, note: 'Smaller photos for phones, loaded while scrolling', isOnRequest: true },
  { daysAgo: 1, minutes: 240, note: 'A sign-up form for the newsletter' },
];

/** Three months, of which the second has extra hours. Only the third has an invoice, so that the numbers rise by day. */
export async function storeSampleHours(transaction: Database, demo: Demo): Promise<void> {
  const at = (daysAgo: number) => demo.hoursAgo(daysAgo * 24);
  const { id, orderNumber } = await storeSampleRetainer(transaction, demo);
  await transaction.insertInto('retainers').values({ orderId: id }).execute();

  for (const { daysAgo, ...work } of earlierWork) {
    const { due } = await readRetainer(transaction, id, at(daysAgo));
    if (due.length > 0) await transaction.insertInto('retainerMonths').values(due).execute();
    await logTime(transaction, { ...work, orderNumber }, at(daysAgo));
  }

  const { periodStart } = (await readRetainer(transaction, id, at(0))).current;
  // A day later, since daylight time may put whole days of 24 hours before its midnight.
  const issued = daysBetween(periodStart, todayOf(at(0))) - 1;
  await catchUp(transaction, id, at(issued));
  const { invoiceId } = (await readRetainer(transaction, id, at(0))).current;
  if (invoiceId) await settleSample(transaction, demo, invoiceId, { issued, paid: 2 });

  const requestId = await storeClosedSample(transaction, demo, orderNumber);
  for (const { daysAgo, isOnRequest, ...work } of thisMonthsWork) {
    await logTime(transaction, { ...work, ...(isOnRequest ? { requestId } : { orderNumber }) }, at(daysAgo));
  }
}

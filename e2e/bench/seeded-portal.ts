import { openDatabase } from '../../server/src/platform/database/open-database.ts';
import { seedOrders } from '../../server/src/testing/seed-orders.ts';
import { demoClient, demoFounder } from '../support/accounts.ts';
import { startPortal } from '../support/portal.ts';
import { signIn } from './load.ts';

/** Gives `use` a demo of its own with that many more orders, and the cookies of its client and its founder. */
export async function withSeededPortal({ browser, portal: packagesFrom }, orderCount, use) {
  const portal = await startPortal({ args: ['--demo'], packagesFrom });
  try {
    const database = await openDatabase(portal);
    await seedOrders(database, orderCount).finally(() => database.destroy());

    const client = await signIn(browser, portal, demoClient);
    const founder = await signIn(browser, portal, demoFounder);
    return await use({ ...portal, cookies: { client: client.cookie, founder: founder.cookie } });
  } finally {
    await portal.stop();
  }
}

import { features } from '../../server/src/features.ts';
import { fillDemo } from '../../server/src/operations/demo/demo.ts';
import { openDependencies } from '../../server/src/operations/portal/open-portal.ts';
import { openDatabase } from '../../server/src/platform/database/open-database.ts';
import { loadSettings } from '../../server/src/platform/settings/settings.ts';
import { seedSettledInvoices } from '../../server/src/testing/seed-invoices.ts';
import { seedOrders } from '../../server/src/testing/seed-orders.ts';
import { demoClient, demoFounder } from '../support/accounts.ts';
import { startPortal } from '../support/portal.ts';
import { startPostgres } from '../support/postgres.ts';
import { signIn } from './load.ts';

/**
 * Gives `use` a demo of its own with that many more orders and settled invoices, the cookies of its client and its
 * founder, and the server's `dependencies` on the same records. It is on SQLite, unless `bench` has `postgres`.
 */
export async function withSeededPortal(
  { browser, portal: packagesFrom, postgres, variables },
  { orders = 0, invoices = 0 },
  use,
) {
  const env = { ...variables, DATABASE_URL: (await postgres?.createDatabase()) ?? '' };
  // `--demo` never opens PostgreSQL.
  const portal = await startPortal({ args: postgres ? [] : ['--demo'], env, packagesFrom });
  const settings = await loadSettings({ ...env, DATA_DIR: portal.dataDir }, portal.dataDir);
  const database = await openDatabase(settings);
  try {
    const dependencies = await openDependencies({ features }, settings, database);
    await fillDemo(dependencies);
    await seedSettledInvoices(database, invoices);
    await seedOrders(database, orders);
    // As PostgreSQL would by itself, within a minute or so.
    if (postgres) await postgres.query(env.DATABASE_URL, 'vacuum analyze');

    const client = await signIn(browser, portal, demoClient);
    const founder = await signIn(browser, portal, demoFounder);
    return await use({ ...portal, dependencies, cookies: { client: client.cookie, founder: founder.cookie } });
  } finally {
    await database.destroy();
    await portal.stop();
  }
}

/** Gives `use` a small portal and a large one. */
export function withSeededPortals(bench, { small, large }, use) {
  return withSeededPortal(bench, small, (smallPortal) =>
    withSeededPortal(bench, large, (largePortal) => use({ large: largePortal, small: smallPortal })),
  );
}

/** Gives the rows that `measure` makes on SQLite, and then those on PostgreSQL. */
export async function onEachDatabase(bench, measure) {
  const rows = await measure(bench, 'SQLite');
  const postgres = await startPostgres();
  try {
    return [...rows, ...(await measure({ ...bench, postgres }, 'PostgreSQL'))];
  } finally {
    await postgres.stop();
  }
}

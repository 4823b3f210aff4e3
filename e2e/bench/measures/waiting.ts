import { setTimeout } from 'node:timers/promises';
import { hashPassword } from '../../../server/src/identity/accounts/passwords.ts';
import { seedBusyClient } from '../../../server/src/testing/seed-orders.ts';
import { signIn, slowestAnswerDuring } from '../load.ts';
import { figureRow } from '../rows.ts';
import { withSeededPortal } from '../seeded-portal.ts';

// Each takes seconds, and it is the worst of them that counts.
const runs = 3;
const password = 'Correct-horse-1!';

async function call({ url }, method, path, cookie, body = undefined) {
  const headers = { cookie, ...(body && { 'content-type': 'application/json' }) };
  const response = await fetch(url + path, { method, headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  await response.body.pipeTo(new WritableStream());
}

/** A job removes deleted text from the search index some seconds later, and home may have to wait for that too. */
async function purged({ dependencies: { database } }) {
  while (await database.selectFrom('searchIndexLeftovers').selectAll().executeTakeFirst()) await setTimeout(200);
}

/** Each makes ready what it needs, and gives the call that home may have to wait for. */
function longCalls(browser, portal) {
  const { cookies, dependencies } = portal;
  const exporting = (name) => () => ['GET', `/api/staff/exports/${name}.csv`, cookies.founder];

  async function busyClient() {
    const { id, email } = await seedBusyClient(dependencies.database, 2000, await hashPassword(password));
    return { id, ...(await signIn(browser, portal, { email, password })) };
  }

  return {
    'the orders are exported, over 100,000': exporting('orders'),
    'the clients are exported, over 10,000': exporting('clients'),
    'the invoices are exported, 20,000': exporting('invoices'),
    'their payments are exported': exporting('payments'),
    'the logged time is exported, 16,000 entries': exporting('time'),
    'a client with 2,000 orders downloads their data': async () => {
      return ['GET', '/api/account/export', (await busyClient()).cookie];
    },
    'a founder deletes such a client': async () => {
      return ['DELETE', `/api/staff/clients/${(await busyClient()).id}`, cookies.founder];
    },
    'such a client closes their account': async () => {
      return ['POST', '/api/account/close', (await busyClient()).cookie, { currentPassword: password }];
    },
  };
}

export function waiting(bench) {
  return withSeededPortal(bench, { orders: 100_000, invoices: 20_000 }, async (portal) => {
    // The first visitor waits for the page to be compressed.
    await call(portal, 'GET', '/', '');

    const rows = [];
    for (const [name, prepare] of Object.entries(longCalls(bench.browser, portal))) {
      let longest = 0;
      for (let run = 0; run < runs; run++) {
        const work = call(portal, ...(await prepare())).then(() => purged(portal));
        longest = Math.max(longest, await slowestAnswerDuring(work, portal.url));
      }
      rows.push(figureRow(`The longest wait for home while ${name}`, longest, { unit: 'ms', atMost: 200 }));
    }
    return rows;
  });
}

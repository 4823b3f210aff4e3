import { setTimeout } from 'node:timers/promises';
import { demoClient, demoFounder } from '../../support/accounts.ts';
import { signIn } from '../load.ts';
import { figureRow } from '../rows.ts';
import { alternate } from '../sampling.ts';

// Longer than Typst's process stays, so that each invoice has to start it, as a founder's would.
const pauseMs = 3500;
const line = { description: 'Design and development of a page', quantity: 1.5, unitCents: 9000 };

export async function issuing({ browser, portal }) {
  const founder = await signIn(browser, portal, demoFounder);
  const client = await signIn(browser, portal, demoClient);

  async function call(path, { cookie }, body = undefined) {
    const headers = { cookie, 'content-type': 'application/json' };
    const response = await fetch(portal.url + path, {
      method: body ? 'POST' : 'GET',
      headers,
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    return response.json();
  }
  const { id: companyId } = await call('/api/company', client);

  const { ms } = await alternate({ short: 5, long: 200 }, async (count) => {
    const { id } = await call('/api/staff/invoices', founder, { companyId, lines: Array(count).fill(line) });
    await setTimeout(pauseMs);
    const start = performance.now();
    await call(`/api/staff/invoices/${id}/issue`, founder, {});
    return { ms: performance.now() - start };
  });

  return [
    figureRow('Issuing an invoice of 5 lines, with its PDF', ms.short, { unit: 'ms', atMost: 1000 }),
    figureRow('The same with 200 lines', ms.long, { unit: 'ms', atMost: 1000 }),
  ];
}

import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { pdfText } from '../../server/src/testing/pdf-text.ts';
import { StripeStandIn } from '../../server/src/testing/stripe-stand-in.ts';
import { sampleLines } from '../support/billing.ts';
import { call, callForJson, newClient, newFounder } from '../support/place-calls.ts';
import { expect, test } from '../support/places.ts';

const kills = 5;
const perRound = 4;

for (const [database, other] of [
  ['SQLite', 'PostgreSQL'],
  ['PostgreSQL', 'SQLite'],
]) {
  test(`on ${database}, kill -9 while issuing and taking webhooks leaves no gap, duplicate or lost payment, and a backup has the PDFs`, async ({
    newPlace,
  }) => {
    const stripe = await StripeStandIn.start();
    const place = await newPlace(database, stripe.variables);
    await place.copyPackages();
    const portal = await place.start();
    const { url } = portal;
    const [founder, client] = [await newFounder(place, url), await newClient(url)];
    const { id: companyId } = await callForJson(url, '/api/company', client);

    const post = (path, { cookie }, body = {}) => callForJson(url, path, { cookie, body });
    const listInvoices = (at = url) => callForJson(at, '/api/staff/invoices?limit=1000', founder);
    const draft = async () => (await post('/api/staff/invoices', founder, { companyId, lines: sampleLines })).id;

    /** Each of these can be sent again, as its sender would after a lost answer. */
    function issuing(id) {
      const headers = { cookie: founder.cookie, 'idempotency-key': randomUUID() };
      return () => fetch(`${url}/api/staff/invoices/${id}/issue`, { method: 'POST', headers });
    }
    async function paying({ number }) {
      const event = stripe.pay((await post(`/api/invoices/${number}/checkout`, client)).url);
      return () => fetch(`${url}/api/stripe/webhook`, { method: 'POST', ...stripe.deliveryOf(event) });
    }

    let cutShort = 0;
    for (let kill = 0; kill < kills; kill += 1) {
      const unpaid = (await listInvoices()).filter(({ status }) => status === 'open');
      const sends = await Promise.all(unpaid.map(paying));
      for (let count = 0; count < perRound; count += 1) sends.push(issuing(await draft()));

      // Each kill comes after another number of answers, and so meets the other calls at another stage.
      let answers = 0;
      const killAt = 1 + ((2 * kill) % (sends.length - 1));
      const attempts = sends.map(async (send) => {
        const { status } = await send();
        answers += 1;
        if (answers === killAt) await portal.kill();
        return status;
      });
      const outcomes = await Promise.allSettled(attempts);
      expect(outcomes.filter(({ value = 200 }) => value !== 200)).toEqual([]);

      await portal.start();
      const unanswered = sends.filter((_send, index) => outcomes[index].status === 'rejected');
      cutShort += unanswered.length;
      for (const send of unanswered) expect((await send()).status).toBe(200);
    }

    const invoices = (await listInvoices()).reverse();
    expect(cutShort).toBeGreaterThan(0);
    expect(invoices.map(({ number }) => number)).toEqual(
      Array.from({ length: kills * perRound }, (_, index) => `INV-${1001 + index}`),
    );
    for (const invoice of invoices.slice(0, -perRound)) {
      expect(invoice).toMatchObject({ status: 'paid', balanceCents: 0, transfers: [{ state: 'done' }] });
    }

    const file = join(place.folder, 'backup.tar.gz');
    const target = await newPlace(other);
    expect(await place.run(['backup', file])).toMatchObject({ code: 0, stderr: '' });
    expect(await target.run(['restore', file])).toMatchObject({ code: 0, stderr: '' });
    const restored = await target.start({ PUBLIC_URL: url, ...stripe.variables });

    expect((await listInvoices(restored.url)).reverse()).toEqual(invoices);
    for (const { number } of invoices) {
      const pdf = await (await call(restored.url, `/api/invoices/${number}/pdf`, client)).arrayBuffer();
      expect(await pdfText(new Uint8Array(pdf))).toContain(number);
    }
    stripe.stop();
  });
}

import { randomBytes, randomUUID } from 'node:crypto';
import { expect } from '@playwright/test';
import { call, callForJson, newClient, placeOrder } from './place-calls.ts';

// The founders get 50 mails a day about one account.
const writesPerClient = 50;

// Each writer makes one record. It gives a text that the subjects of its two mails hold, and a check that it is there.

async function order(url, client) {
  const title = `Поръчка ${randomUUID()}`;
  const orderNumber = await placeOrder(url, client, title);
  return {
    orderNumber,
    subjects: [`received your order ${orderNumber}`, `New order ${orderNumber} `],
    check: async (url) => expect(await callForJson(url, `/orders/${orderNumber}`, client)).toMatchObject({ title }),
  };
}

async function supportRequest(url, { cookie }) {
  const fields = { subject: randomUUID(), category: 'technical', priority: 'low', message: 'The file shows it.' };
  const content = Buffer.concat([Buffer.from('%PDF-1.7\n'), randomBytes(100_000)]);
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) body.append(name, value);
  body.append('attachments', new File([content], 'схема.pdf'));

  const { id, attachments } = await callForJson(url, '/api/support-requests', { cookie, body });
  return {
    subjects: [`received your request “${fields.subject}”`, `: ${fields.subject}`],
    async check(url) {
      const thread = await callForJson(url, `/api/support-requests/${id}`, { cookie });
      expect(thread).toMatchObject({ subject: fields.subject, messages: [{ attachments }] });
      const download = await call(url, attachments[0].url, { cookie });
      expect(content.equals(Buffer.from(await download.arrayBuffer()))).toBe(true);
    },
  };
}

async function enquiry(url) {
  const lastName = randomBytes(8).toString('hex');
  const sender = { firstName: 'Test', lastName, email: `${lastName}@example.com` };
  const body = { ...sender, serviceType: 'website', message: 'We need a shop.', recaptchaToken: 'enquiry' };
  await call(url, '/api/enquiries', { body });
  return {
    subjects: [`New enquiry from Test ${lastName}`],
    check: async (url, founder) =>
      expect(await callForJson(url, `/api/staff/enquiries?search=${lastName}`, founder)).toMatchObject([sender]),
  };
}

/**
 * Sends orders, support requests with a file, and enquiries side by side, until `stop` or the first failure.
 * `afterRegistering` runs for each new client, one at a time.
 */
export function startWriting(url, afterRegistering = async () => {}) {
  const acknowledged = [];
  const failures = [];
  let isStopped = false;
  let prepared = Promise.resolve();

  async function keepWriting(write) {
    while (!isStopped) {
      const client = await newClient(url);
      prepared = prepared.then(afterRegistering);
      await prepared;
      for (let count = 0; count < writesPerClient && !isStopped; count += 1) {
        acknowledged.push({ kind: write.name, ...(await write(url, client)) });
      }
    }
  }

  const writers = [order, supportRequest, enquiry].map((write) =>
    keepWriting(write).catch((error) => failures.push(error)),
  );

  async function waitUntil(isReached) {
    await expect.poll(() => failures.length > 0 || isReached(), { intervals: [10] }).toBe(true);
    expect(failures).toEqual([]);
  }

  return {
    acknowledged,
    failures,
    /** Waits until each kind of write has been acknowledged that often. */
    reach: (count) =>
      waitUntil(() => ['order', 'supportRequest', 'enquiry'].every((kind) => countOf(kind, acknowledged) >= count)),
    /** Waits for that many more, of any kind. */
    goOn(count) {
      const goal = acknowledged.length + count;
      return waitUntil(() => acknowledged.length >= goal);
    },
    async stop() {
      isStopped = true;
      await Promise.all(writers);
    },
  };
}

const countOf = (kind, writes) => writes.filter((write) => write.kind === kind).length;

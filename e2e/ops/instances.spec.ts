import { Readable } from 'node:stream';
import { basicOrder, signedInApi, upload } from '../support/api-client.ts';
import { expectPublicSite } from '../support/availability.ts';
import { recipientOf, startMailServer } from '../support/mail.ts';
import { startPortal } from '../support/portal.ts';
import { freePort } from '../support/processes.ts';
import { expect, headline, test } from '../support/release-fixtures.ts';

let query;
let mailServer;
let env;
let first;
let second;

test.describe.configure({ mode: 'default' });

test.beforeAll(async ({ postgres, seaweed }) => {
  const mailPort = await freePort();
  mailServer = await startMailServer(mailPort);
  env = {
    DATABASE_URL: await postgres.createDatabase(),
    ...(await seaweed.createBucket()),
    SMTP_URL: `smtp://127.0.0.1:${mailPort}`,
    PUBLIC_URL: 'http://agency.test',
  };

  query = (sql) => postgres.query(env.DATABASE_URL, sql);

  const starts = await Promise.allSettled([startPortal({ env }), startPortal({ env })]);
  [first, second] = starts.map(({ value }) => value);
  expect(starts.map(({ reason }) => reason)).toEqual([undefined, undefined]);
});

test.afterAll(async () => {
  for (const program of [first, second, mailServer]) await program?.stop();
});

// Stands in for the mailed link. An address that is not confirmed gets only ten mails a day.
const confirmAddresses = () => query('update users set unconfirmed_since = null');
const outboxIsEmptied = () => expect.poll(() => query("select count(*) from outbox where status != 'sent'")).toBe('0');
const mailAbout = (orderNumber) => mailServer.received.filter(({ subject }) => subject.includes(orderNumber));

test('two instances that start together on an empty database publish one site', async ({ playwright }) => {
  expect(await query('select count(*) from site_changes')).toBe('1');
  for (const instance of [first, second]) {
    expect(instance.output()).not.toMatch(/^Warning|"level"/m);
    await expectPublicSite(await playwright.request.newContext({ baseURL: instance.url }));
  }
});

test('a sign-in, an upload and a logout on one instance hold on the other', async () => {
  const { api, account } = await signedInApi(first);
  const { cookies } = await api.storageState();
  const headers = { cookie: cookies.map(({ name, value }) => `${name}=${value}`).join('; ') };

  expect(await (await api.get(`${second.url}/auth/me`)).json()).toMatchObject({ email: account.email });
  expect(await (await api.get(second.url + (await upload(api, 'For both')))).text()).toBe('For both');

  await expect(await api.get('/auth/me', { headers })).toBeOK();
  await api.post(`${second.url}/auth/logout`);
  expect((await api.get('/auth/me', { headers })).status()).toBe(401);
});

test('each event sends one mail to each of its recipients', async () => {
  const { api, account } = await signedInApi(first);
  await confirmAddresses();

  const responses = await Promise.all(
    Array.from({ length: 30 }, (_, index) =>
      api.post(`${[first, second][index % 2].url}/orders`, { data: basicOrder }),
    ),
  );

  await outboxIsEmptied();
  for (const response of responses) {
    const recipients = mailAbout((await response.json()).data.orderNumber).map(recipientOf);
    expect(recipients.sort()).toEqual([account.email, 'hello@example.com']);
  }
});

test('both instances see a release, also one that follows an outage of the database', async ({
  request,
  postgres,
  builtCheckout: checkout,
}) => {
  const homeTexts = () => Promise.all([first, second].map(async ({ url }) => (await request.get(url)).text()));
  const bothSay = (text) => [expect.stringContaining(text), expect.stringContaining(text)];

  await postgres.goDown();
  await expect
    .poll(async () => (await homeTexts()) && [first.output(), second.output()])
    .toEqual(bothSay('cannot tell which release is live'))
    .finally(postgres.comeUp);

  checkout.edit(...headline('Websites released by people'));
  await checkout.succeed([process.execPath, 'dist/portal.js', 'release', 'mf-marketing'], env);

  await expect.poll(homeTexts).toEqual(bothSay('Websites released by'));
});

test('killing one instance under load loses nothing that was acknowledged, and repeats nothing', async () => {
  const clients = [await signedInApi(first), await signedInApi(second), await signedInApi(first)];
  await confirmAddresses();
  const ordersEach = 20;
  let acknowledged = 0;
  let failovers = 0;
  let killed;

  /** As a load balancer would, it sends a call that got no answer to the other instance. */
  async function placeOrder(api, index) {
    const options = { data: { ...basicOrder, title: `Site ${index}` }, headers: { 'idempotency-key': `key-${index}` } };
    const response = await api.post(`${[first, second][index % 2].url}/orders`, options).catch(() => {
      failovers += 1;
      return api.post(`${second.url}/orders`, options);
    });
    await expect(response).toBeOK();
    if (++acknowledged === ordersEach) killed = first.kill();
    return (await response.json()).data.orderNumber;
  }

  // Two calls at a time for each client, so that there are always some under way, and some still to come.
  const indexes = [...Array(ordersEach).keys()];
  const placed = await Promise.all(
    clients.map(({ api }) =>
      Readable.from(indexes)
        .map((index) => placeOrder(api, index), { concurrency: 2 })
        .toArray(),
    ),
  );
  await killed;
  expect(failovers).toBeGreaterThan(0);

  for (const [index, { api }] of clients.entries()) {
    const stored = await (await api.get(`${second.url}/orders`)).json();
    expect(stored.map(({ orderNumber }) => orderNumber).sort()).toEqual(placed[index].sort());
  }

  // What the dead instance was sending falls due when its lease ends. The test does not wait those 90 s.
  await query("update outbox set due_at = created_at where status = 'pending'");
  await outboxIsEmptied();
  for (const orderNumber of placed.flat()) expect(new Set(mailAbout(orderNumber).map(recipientOf)).size).toBe(2);
});

test('an instance that starts with another secret says so', async () => {
  await first.restart({}, { APP_SECRET: 'another-secret-of-thirty-two-characters' });

  await expect.poll(() => first.output()).toContain('APP_SECRET differs from that of the last instance');
});

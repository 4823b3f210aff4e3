import { orderByApi, signInAsNewClient } from '../support/accounts.ts';
import { askForSupport, basicOrder, signedInApi, upload } from '../support/api-client.ts';
import { expectPublicSite, expectUnavailable, waitUntilHealthy } from '../support/availability.ts';
import { waitForMail } from '../support/mail.ts';
import { startPortal } from '../support/portal.ts';
import { logOf, waitForLog } from '../support/portal-log.ts';
import { heading } from '../support/screens.ts';
import { expect, test } from '../support/worker-fixtures.ts';

let portal;
let env;

test.describe.configure({ mode: 'default' });
// biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern
test.use({ baseURL: ({}, use) => use(portal?.url) });

test.beforeAll(async ({ postgres, seaweed }) => {
  env = { DATABASE_URL: await postgres.createDatabase(), ...(await seaweed.createBucket()), LOG_LEVEL: 'info' };
  portal = await startPortal({ env });
});

test.afterAll(() => portal?.stop());

async function expectRecovery(api) {
  await waitUntilHealthy(api);
  // A page makes it look for the live release again, so that it logs the next outage too.
  await expect(await api.get('/')).toBeOK();
  const orderNumber = await orderByApi({ request: api });
  await waitForMail(portal, ({ subject }) => subject.includes(orderNumber));
  expect(await (await api.get('/orders')).json()).toHaveLength(1);
  for (const secret of [new URL(env.DATABASE_URL).password, env.S3_ACCESS_KEY, env.S3_SECRET_KEY, env.APP_SECRET]) {
    expect(portal.output()).not.toContain(secret);
  }
}

// First, so that nobody has asked for any file yet.
test('with S3 hanging, uploads get 503, the pages and all their files stay up, and it recovers', async ({
  seaweed,
}) => {
  const { api } = await signedInApi(portal);
  const file = await upload(api, 'Before');
  await waitForLog(portal, 'holding the live files');

  seaweed.pause();
  try {
    await Promise.all([
      ...[askForSupport(api, 'During'), api.get(file), api.get('/healthz')].map((call) =>
        expectUnavailable(call, 'storageUnavailable'),
      ),
      expectPublicSite(api),
    ]);
    expect(await (await api.get('/api/support-requests')).json()).toHaveLength(1);
  } finally {
    seaweed.resume();
  }

  await expectRecovery(api);
  expect(await (await api.get(file)).text()).toBe('Before');
  expect(await (await api.get(await upload(api, 'After'))).text()).toBe('After');
});

for (const [state, begin, end] of [
  ['stopped', 'goDown', 'comeUp'],
  ['hanging', 'pause', 'resume'],
]) {
  test(`with PostgreSQL ${state}, calls get 503, the pages stay up, and it recovers`, async ({ postgres }) => {
    const { api } = await signedInApi(portal);
    const earlierLines = logOf(portal).length;
    const newMessages = () =>
      logOf(portal)
        .slice(earlierLines)
        .map(({ msg }) => msg);

    await postgres[begin]();
    try {
      // More calls than the pool has connections.
      const calls = [
        api.get('/healthz'),
        api.get('/auth/me'),
        api.post('/orders', { data: basicOrder }),
        askForSupport(api, 'During'),
        ...Array.from({ length: 15 }, () => api.get('/orders')),
      ];
      const previewer = api.get('/', { headers: { cookie: 'brace.preview=token' } });
      await Promise.all([
        ...calls.map((call) => expectUnavailable(call, 'databaseUnavailable')),
        expectPublicSite(api),
      ]);
      await expect(await previewer).toBeOK();
      await expect
        .poll(newMessages)
        .toEqual(expect.arrayContaining(['cannot use the outbox', 'cannot tell which release is live']));
    } finally {
      await postgres[end]();
    }

    await expectRecovery(api);
  });
}

test('an upload whose commit outlasts the call keeps its file', async ({ postgres }) => {
  const { api } = await signedInApi(portal);
  const query = (sql) => postgres.query(env.DATABASE_URL, sql);
  await query(`create function dawdle() returns trigger language plpgsql as 'begin perform pg_sleep(12); return null; end';
    create constraint trigger slow_commit after insert on support_attachments
    initially deferred for each row execute function dawdle()`);

  await expectUnavailable(askForSupport(api, 'Committed late'), 'databaseUnavailable');
  await query('drop function dawdle cascade');

  const [{ id }] = await (await api.get('/api/support-requests')).json();
  const { messages } = await (await api.get(`/api/support-requests/${id}`)).json();
  expect(await (await api.get(messages[0].attachments[0].url)).text()).toBe('Committed late');
});

test('an outage signs nobody out in the browser', async ({ page, postgres }) => {
  await signInAsNewClient(page);

  await postgres.goDown();
  try {
    await page.goto('/');
    await expect(heading(page)).toContainText('Websites built by');
    await page.goto('/dashboard/orders');
    await expect(page.getByRole('button', { name: 'Try again' })).toBeVisible();
  } finally {
    await postgres.comeUp();
  }

  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(heading(page)).toHaveText('Order history');
});

test('a stop ends even while PostgreSQL hangs', async ({ postgres }) => {
  postgres.pause();
  try {
    expect(await portal.terminate()).toBe(1);
  } finally {
    postgres.resume();
  }
  await waitForLog(portal, 'the stop takes too long, and is cut short');
});

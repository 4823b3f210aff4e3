import { demoFounder, logInByApi, signInAsNewClient } from '../support/accounts.ts';
import { expect, test } from '../support/fixtures.ts';
import { button } from '../support/office.ts';
import { conversation, orderPage, runningOrder, sendMessage, timeline } from '../support/project.ts';
import { chooseLanguage, main } from '../support/screens.ts';

const minutesAgo = (minutes) => new Date(Date.now() - minutes * 60_000).toISOString();

test('an idle order page is sent nothing twice, on either side, and still follows a change', async ({
  page,
  secondPage: office,
  request,
}) => {
  await signInAsNewClient(page);
  const { orderNumber, founder } = await runningOrder(page, request);
  await logInByApi(office, demoFounder);
  const tabs = [
    [page, orderPage(orderNumber), '/api/invoices'],
    [office, `/office/orders?order=${orderNumber}`, '/api/staff/audit'],
  ];

  for (const [tab, address, slowCall] of tabs) {
    await tab.clock.install();
    await tab.goto(address, { waitUntil: 'networkidle' });
    const statuses = new Set();
    tab.on('response', (response) => statuses.add(response.status()));

    const answered = [`/orders/${orderNumber}`, slowCall].map((path) =>
      tab.waitForResponse((response) => new URL(response.url()).pathname.endsWith(path)),
    );
    await tab.clock.fastForward(30_000);
    const [poll] = await Promise.all(answered);

    expect([...statuses]).toEqual([304]);
    expect(JSON.stringify(await poll.allHeaders()).length).toBeLessThan(250);
    await expect(main(tab).getByRole('alert')).toHaveCount(0);
  }

  await founder('news', { title: 'Second draft' });
  for (const [tab] of tabs) {
    await tab.clock.fastForward(5000);
    await expect(timeline(tab)).toHaveText([/Update: Second draft/]);
  }
});

test('a long timeline is drawn fifty entries at a time, loaded in few calls, and translated whole', async ({
  page,
  request,
}) => {
  await signInAsNewClient(page);
  const { orderNumber } = await runningOrder(page, request);
  const order = await (await page.request.get(`/orders/${orderNumber}`)).json();
  const update = { title: 'Draft', description: '', attachments: [] };
  const news = Array.from({ length: 60 }, (_, age) => ({ ...update, id: `u${age}`, publishDate: minutesAgo(age) }));
  const message = { author: 'staff', authorName: 'Max', message: 'Hello', attachments: [], isUnread: false };
  const messages = Array.from({ length: 100 }, (_, age) => ({
    ...message,
    id: `m${age}`,
    createdAt: minutesAgo(60 + age),
  }));

  let calls = 0;
  await page.route(`/orders/${orderNumber}`, (route) => route.fulfill({ json: { ...order, news } }));
  await page.route('**/messages?*', (route) => {
    const query = new URL(route.request().url()).searchParams;
    const start = messages.findIndex(({ id }) => id === query.get('before')) + 1;
    calls += 1;
    return route.fulfill({ json: messages.slice(start, start + Number(query.get('limit'))) });
  });
  await page.goto(orderPage(orderNumber));

  for (const count of [50, 100, 150]) {
    await expect(timeline(page)).toHaveCount(count);
    await button(conversation(page), 'Show earlier').click();
  }
  await expect(timeline(page)).toHaveCount(160);
  await expect(button(conversation(page), 'Show earlier')).toHaveCount(0);
  expect(calls).toBe(2);

  await sendMessage(page, 'Thank you.');
  expect(calls).toBe(4);

  await chooseLanguage(page, 'Español');
  await expect(main(page).locator('time', { hasText: ' de ' })).toHaveCount(160);
});

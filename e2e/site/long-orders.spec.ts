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
    [page, orderPage(orderNumber), [`/orders/${orderNumber}`, '/api/invoices', '/api/time-entries']],
    [
      office,
      `/office/orders?order=${orderNumber}`,
      [`/api/staff/orders/${orderNumber}`, '/api/staff/audit', '/api/staff/time'],
    ],
  ];

  for (const [tab, address, calls] of tabs) {
    await tab.clock.install();
    const lastAnswers = new Map();
    tab.on('response', (response) => lastAnswers.set(new URL(response.url()).pathname, response));
    await tab.goto(address);
    // A jump of the clock would make a remote that still loads count as silent.
    await expect.poll(() => [...lastAnswers.keys()]).toEqual(expect.arrayContaining(calls));

    async function statusesAfterRound() {
      await tab.clock.fastForward(30_000);
      return calls.map((path) => lastAnswers.get(path)?.status());
    }
    await expect.poll(statusesAfterRound).toEqual(calls.map(() => 304));

    expect(JSON.stringify(await lastAnswers.get(calls[0]).allHeaders()).length).toBeLessThan(250);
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

test('an entry that arrives takes neither the last one nor its focus away', async ({ page, request }) => {
  await signInAsNewClient(page);
  const { orderNumber } = await runningOrder(page, request);
  const order = await (await page.request.get(`/orders/${orderNumber}`)).json();
  const updateOf = (age) => ({
    id: `u${age}`,
    title: 'Draft',
    description: `https://shop.example/${age}`,
    attachments: [],
    publishDate: minutesAgo(age),
  });
  const news = Array.from({ length: 60 }, (_, index) => updateOf(index + 1));
  await page.route(`/orders/${orderNumber}`, (route) => route.fulfill({ json: { ...order, news } }));
  await page.goto(orderPage(orderNumber));
  const lastLink = main(page).getByRole('link', { name: 'shop.example/50' });
  await lastLink.focus();

  news.unshift(updateOf(0));

  await expect(timeline(page)).toHaveCount(51);
  await expect(lastLink).toBeFocused();
});

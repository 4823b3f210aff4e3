import { demoClient, logInByApi } from '../support/accounts.ts';
import { expect, test } from '../support/fixtures.ts';
import { main } from '../support/screens.ts';

const orderPage = '/dashboard/progress?order=ORD-1002';
const screens = [
  ['/dashboard', '/orders', 'Your dashboard could not be loaded', 'Earlier project'],
  ['/dashboard', '/api/waiting', 'What waits for you could not be loaded', 'counts as accepted after'],
  ['/dashboard/orders', '/orders', 'Failed to fetch orders', 'Customer API review'],
  [orderPage, '/orders/ORD-1002', 'Failed to fetch order', 'Customer API review'],
  [orderPage, '/api/orders/ORD-1002/messages', 'The conversation could not be loaded', 'Update: '],
  [orderPage, '/api/orders/ORD-1002/secrets', 'The secrets could not be loaded', 'Passwords and keys belong here'],
  ['/dashboard/meetings', '/api/meetings', 'Your meetings could not be loaded', 'No upcoming meetings'],
  ['/dashboard/meetings', '/api/meetings/slots', 'The calendar could not be loaded', 'Choose a day to see its times'],
  ['/dashboard/support', '/api/support-requests', 'Your requests could not be loaded', 'Answered'],
  [
    '/dashboard/support?request=unknown',
    '/api/support-requests/unknown',
    'This request could not be loaded',
    'Request not found',
  ],
  ['/dashboard/settings', '/api/account/sessions', 'Your sessions could not be loaded', 'This device'],
];

for (const [address, call, failure, content] of screens) {
  test(`${address} shows that ${call} is loading, then that it failed, and recovers on a retry`, async ({
    page,
    allowErrors,
  }) => {
    allowErrors(/status of (500|404)/);
    await logInByApi(page, demoClient);
    const held = new Promise((resolve) => page.route(({ pathname }) => pathname === call, resolve, { times: 1 }));
    await page.goto(address);

    const route = await held;
    await expect(page.getByRole('status', { name: 'Loading…' }).first()).toBeVisible();
    await route.fulfill({ status: 500 });
    await expect(page.getByRole('alert')).toContainText(failure);
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(main(page)).toContainText(content);
  });
}

import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { newAccount } from '../support/accounts.ts';
import { expect, test } from '../support/fixtures.ts';
import { becomeClientAndOrder, header, heading, logIn, logOut, main, open, sidebar } from '../support/screens.ts';

test.use({ contextOptions: { reducedMotion: 'no-preference' } });

test.describe('a new client', () => {
  test.use({ ownPortal: {} });

  test('goes from the home page to an order and out again without a page load, and finds it after a restart', async ({
    page,
    portal,
  }) => {
    const account = newAccount({ firstName: "O'Brien & <b>Söhne</b>" });
    const documents = [];
    page.on('request', (request) => request.isNavigationRequest() && documents.push(request.url()));

    await open(page, '/');
    await becomeClientAndOrder(page, account, 'Магазин $t(ui.retry) {{agency}}');
    await expect(main(page)).toContainText('Your order has been placed');
    await expect(main(page)).toContainText('Available once your order is in progress');

    await page.getByRole('link', { name: 'Back to orders' }).click();
    await expect(main(page).getByRole('listitem')).toHaveText([/Магазин.*Pending.*\$5,000/]);

    await sidebar(page).getByRole('link', { name: 'Dashboard' }).click();
    await expect(main(page).getByRole('definition')).toHaveText(['1', '0', '$5,000']);

    await logOut(page);
    await expect(page).toHaveURL('/?logged_out=true');
    await expect(header(page).getByRole('link', { name: 'Login' })).toBeVisible();
    expect(documents).toHaveLength(1);

    await expect.poll(async () => (await page.context().cookies()).map(({ name }) => name)).toEqual([]);
    // Home may still be fetching its files, which would fail while the portal is down.
    await page.goto('about:blank');
    await portal.restart();
    await page.goto('/dashboard/orders');
    await logIn(page, account);
    await expect(heading(page)).toHaveText('Order history');
    await expect(main(page).getByRole('listitem')).toHaveText([/Магазин/]);
  });
});

test('a client can order over plain http under a name that is not localhost', async ({ page, portal }) => {
  await open(page, `http://agency.test:${portal.port}/`);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);

  await becomeClientAndOrder(page, newAccount(), 'From a phone');
});

test('a client can order through a forwarded port', async ({ page, portal }) => {
  const forwarder = createServer((socket) => {
    const upstream = connect(portal.port, '127.0.0.1');
    socket
      .on('error', () => upstream.destroy())
      .pipe(upstream.on('error', () => socket.destroy()))
      .pipe(socket);
  }).listen(0, '127.0.0.1');
  await once(forwarder.unref(), 'listening');

  await open(page, `http://localhost:${forwarder.address().port}/`);
  await becomeClientAndOrder(page, newAccount(), 'Through a tunnel');
  forwarder.close();
});

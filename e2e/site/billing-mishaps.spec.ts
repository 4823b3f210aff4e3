import { demoFounder, logInByApi, newAccount, orderByApi, signInAsNewClient } from '../support/accounts.ts';
import { fillLine, invoiceByApi, offerByApi, officePost } from '../support/billing.ts';
import { download } from '../support/download.ts';
import { expect, test } from '../support/fixtures.ts';
import { endLogin, getJson, loseNextAnswer } from '../support/forms.ts';
import { button, confirm, pressAndConfirm, region, stopLookingForChanges } from '../support/office.ts';
import { orderPage } from '../support/project.ts';
import { heading, logIn, main } from '../support/screens.ts';

const slow = { tag: '@slow' };

test.describe('in the office', slow, () => {
  let account;
  let user;
  const invoicesOf = (office) => getJson(office, `/api/staff/invoices?clientId=${user.id}`);

  test.beforeEach(async ({ page: office, secondPage: client }) => {
    await logInByApi(office, demoFounder);
    account = await signInAsNewClient(client);
    user = await getJson(client, '/auth/me');
  });

  test('an invoice is refused at its unclear number, outlasts a reload and an ended login, and is drafted and issued once', async ({
    page,
    allowErrors,
  }) => {
    allowErrors(/status of 401/, /ERR_FAILED/);
    await page.goto('/office/invoices/new');
    await page.getByLabel('Search').fill(account.email);
    await page.getByRole('listitem').filter({ hasText: account.email }).getByRole('link').click();
    await fillLine(page, 1, 'Pages', '3', '2.500,00');
    await button(page, 'Save the draft').click();
    await expect(page.getByLabel('Unit price')).toHaveAccessibleDescription('Write it like 2,500.00');
    await expect(page.getByLabel('Unit price')).toBeFocused();

    await page.getByLabel('Unit price').fill('33.33');
    await button(page, 'Add a line').click();
    await fillLine(page, 2, 'Stamps', '1.5', '$0.99');
    await button(page, 'Add a line').click();
    await page.getByLabel('Tax').fill('8.875 %');
    await page.reload();
    await expect(main(page)).toContainText(/\$101\.48.*\$9\.01.*\$110\.49/);
    await endLogin(page);
    await button(page, 'Save the draft').click();
    await logIn(page, demoFounder);

    await loseNextAnswer(page, '/api/staff/invoices');
    await button(page, 'Save the draft').click();
    await expect(page.getByRole('alert')).toContainText('Network error');
    await button(page, 'Save the draft').dblclick();

    await button(page, 'Edit the draft').click();
    await page.getByLabel('Note on the invoice').fill('PO 4711');
    await confirm(page, 'Save the draft');
    await button(page, 'Issue and send').click();
    await button(page.getByRole('dialog'), 'Issue and send').dblclick();
    await expect(heading(page)).toHaveText(/Invoice INV-\d+/);
    expect(await invoicesOf(page)).toMatchObject([{ status: 'open', totalCents: 11_049, note: 'PO 4711' }]);
  });

  test("a payment is typed as German writes it, recorded once, and not over the other founder's", async ({
    page,
    allowErrors,
  }) => {
    allowErrors(/status of 409/, /ERR_FAILED/);
    const { id, issuedOn } = await invoiceByApi(page, user.company.id);
    const dialog = page.getByRole('dialog');
    await page.goto(`/office/invoices/${id}?lang=de`);
    await button(page, 'Zahlung erfassen').click();
    await dialog.getByLabel('Betrag').fill('1.200,50');
    await page.reload();
    await expect(dialog.getByLabel('Betrag')).toHaveAccessibleDescription(/1\.200,50\s\$/);

    await stopLookingForChanges(page);
    await officePost(page, `invoices/${id}/payments`, { amountCents: 100, paidOn: issuedOn });
    await button(dialog, 'Zahlung erfassen').click();
    await expect(dialog.getByRole('alert')).toContainText(/nichts gespeichert.*2\.499,00/);

    await loseNextAnswer(page, `/api/staff/invoices/${id}/payments`);
    await button(dialog, 'Zahlung erfassen').click();
    await expect(dialog.getByRole('alert')).not.toContainText('nichts gespeichert');
    await confirm(page, 'Zahlung erfassen');
    expect(await invoicesOf(page)).toMatchObject([{ paidCents: 120_150 }]);
  });

  test('a credit note, a refund and its reversal each move the balance, and the exports have them', async ({
    page,
    allowErrors,
  }) => {
    allowErrors(/status of 400/);
    const { id, number, issuedOn } = await invoiceByApi(page, user.company.id);
    await officePost(page, `invoices/${id}/payments`, { amountCents: 250_000, paidOn: issuedOn });
    const ledger = region(page, 'Payments and corrections');
    await page.goto(`/office/invoices/${id}`);

    await button(page, 'Credit note').click();
    await page.getByLabel('Reason').fill('Too many hours');
    await page.getByLabel('Amount').fill('2500.01');
    await button(page, 'Issue the credit note').click();
    await expect(page.getByLabel('Amount')).toHaveAccessibleDescription(/This is more than is left/);
    await page.getByLabel('Amount').fill('500');
    await confirm(page, 'Issue the credit note');
    await expect(ledger).toContainText('Owed back$500.00');

    await button(page, 'Refund').click();
    await confirm(page, 'Record the refund');
    await expect(ledger).toContainText('Left to pay$0.00');
    await button(ledger, 'Reverse').last().click();
    await confirm(page, 'Reverse');
    await expect(ledger).toContainText('Owed back$500.00');

    await page.goto('/office/money');
    await button(page, 'Export').click();
    expect(String((await download(page, 'Invoices as CSV')).buffer)).toMatch(
      new RegExp(`CN-\\d+,Credit note.*-500.00,${number}`),
    );
    expect(String((await download(page, 'Payments as CSV')).buffer)).toMatch(new RegExp(`Refund,${number}.*Reversed`));
  });

  test("the offer form stays on screen when the server's clock cannot be read", async ({ page, allowErrors }) => {
    allowErrors(/status of 503/);
    await page.route('**/api/time', (route) => route.fulfill({ status: 503 }));
    await page.goto('/office/offers/new');

    await page.getByLabel('First name').pressSequentially('Maximiliane');
    await button(page, 'Preview').click();

    await expect(page.getByLabel('First name')).toHaveValue('Maximiliane');
    await expect(page.getByLabel('Last name')).toHaveAttribute('aria-invalid', 'true');
  });

  test('a deposit that was credited is drafted again, once, and issued', async ({ page, secondPage: client }) => {
    const orderNumber = await orderByApi(client);
    await officePost(page, `orders/${orderNumber}/confirm`);
    const [{ id, totalCents }] = await invoicesOf(page);
    await officePost(page, `invoices/${id}/credits`, { amountCents: totalCents, reason: 'A wrong address' });
    await page.goto(`/office/orders?order=${orderNumber}`);

    await button(page, 'Draft the deposit again').dblclick();
    await pressAndConfirm(page, 'Issue and send');

    await expect(button(page, 'Record a payment')).toBeVisible();
    expect(await invoicesOf(page)).toMatchObject([
      { kind: 'deposit', status: 'open', totalCents },
      { kind: 'deposit', status: 'credited' },
    ]);
  });

  test('confirming shows the deposit, starting warns while it is unpaid, and cancelling credits it', async ({
    page,
    secondPage: client,
  }) => {
    const orderNumber = await orderByApi(client);
    const dialog = page.getByRole('dialog');
    await page.goto(`/office/orders?order=${orderNumber}`);

    await button(page, 'Confirm the order').click();
    await dialog.getByLabel('Planned start').fill('2999-01-01');
    await dialog.getByLabel('Tax').fill('20');
    await expect(dialog).toContainText('Deposit invoice$1,500.00');
    await button(dialog, 'Confirm and invoice').dblclick();
    await expect(region(page, 'Details')).toContainText('January 1, 2999');
    await button(page, 'Start work').click();
    await expect(dialog).toContainText('The deposit is not paid: $1,500.00');
    await confirm(page, 'Go back');

    await client.goto(orderPage(orderNumber));
    await expect(region(client, 'Waiting for you')).toContainText('Pay $1,500.00');
    await button(client, 'Cancel order').click();
    await expect(client.getByRole('dialog')).toContainText('is credited in full');
    await confirm(client, 'Cancel order');
    await expect(region(client, 'Invoices and offers')).toContainText('Credited');
    await expect(region(client, 'Waiting for you')).toHaveCount(0);
  });

  test('a change request outlasts a reload, is sent once, is replaced, and is accepted in the portal', async ({
    page,
    secondPage: client,
    allowErrors,
  }) => {
    allowErrors(/ERR_FAILED/);
    const orderNumber = await orderByApi(client);
    await page.request.patch(`/api/staff/orders/${orderNumber}`, { data: { status: 'inProgress' } });
    await page.goto(`/office/orders?order=${orderNumber}`);
    await page.getByRole('link', { name: 'New change request' }).click();
    await page.getByLabel('Title').fill('A blog');
    await page.getByLabel('Scope').fill('With comments.');
    await fillLine(page, 1, 'Hours', '4', '90');
    await button(page, 'Preview').click();
    await confirm(page, 'Go back');
    await page.reload();

    await loseNextAnswer(page, '/api/staff/offers');
    await button(page, 'Preview').click();
    await confirm(page, 'Send the offer');
    await expect(page.getByRole('alert')).toContainText('Network error');
    await button(page, 'Preview').click();
    await confirm(page, 'Send the offer');

    await page.getByRole('link', { name: 'Replace' }).click();
    await page.getByLabel('Quantity').fill('3');
    await button(page, 'Preview').click();
    await confirm(page, 'Send the offer');

    await client.goto('/dashboard');
    await client.getByRole('link', { name: 'Read offer' }).click();
    await client.getByRole('checkbox').check();
    await button(client, 'Accept the offer').dblclick();
    await expect(client).toHaveURL(orderPage(orderNumber));
    expect(await getJson(client, '/api/offers')).toMatchObject([
      { status: 'accepted', totalCents: 27_000 },
      { status: 'replaced' },
    ]);
  });
});

test.describe("an offer's link", slow, () => {
  test.beforeEach(({ secondPage: office }) => logInByApi(office, demoFounder));

  async function fillAcceptance(page, password) {
    await page.getByLabel('A password for your new account').fill(password);
    await page.getByRole('checkbox').check();
  }

  test('leads to the one order although the answer is lost', async ({
    page,
    secondPage: office,
    portal,
    allowErrors,
  }) => {
    allowErrors(/ERR_FAILED/);
    const { email, password } = newAccount();
    await page.goto((await offerByApi(office, portal, email)).link);
    await page.getByLabel('Your full name').fill('Lea Marie Lead');
    await page.reload();
    await button(page, 'Accept the offer').click();
    await expect(page.getByLabel('A password for your new account')).toBeFocused();

    await fillAcceptance(page, password);
    await loseNextAnswer(page, '/api/offers/accept');
    await button(page, 'Accept the offer').click();
    await expect(page.getByRole('alert')).toContainText('Network error');
    await button(page, 'Accept the offer').dblclick();

    await expect(heading(page)).toHaveText(/Deposit invoice/);
    expect(await getJson(page, '/orders')).toHaveLength(1);
    expect(await getJson(page, '/api/offers')).toMatchObject([{ acceptedBy: 'Lea Marie Lead' }]);
  });

  test('says so when a founder has withdrawn it meanwhile, and leads nowhere once it is deleted', async ({
    page,
    secondPage: office,
    portal,
    allowErrors,
  }) => {
    allowErrors(/status of (400|409)/);
    const { email, password } = newAccount();
    const { id, link } = await offerByApi(office, portal, email);
    await page.goto(link);
    await fillAcceptance(page, password);
    await stopLookingForChanges(page);

    await office.goto(`/office/offers/${id}`);
    await pressAndConfirm(office, 'Withdraw');
    await button(page, 'Accept the offer').click();
    await expect(main(page)).toContainText('This offer was withdrawn');

    await pressAndConfirm(office, 'Delete');
    await page.reload();
    await expect(page.getByRole('alert')).toContainText('This link does not lead to an offer');
  });

  test('asks an address with an account to log in, leads back, and can be declined', async ({
    page,
    secondPage: office,
    thirdPage,
    portal,
  }) => {
    const account = await signInAsNewClient(thirdPage);
    const { id, link } = await offerByApi(office, portal, account.email);

    await page.goto(link);
    await page.getByRole('link', { name: 'Log in to accept' }).click();
    await logIn(page, account);
    await expect(button(page, 'Accept the offer')).toBeVisible();
    await button(page, 'Decline').click();
    await page.getByLabel('Reason').fill('Not <b>this</b> year');
    await confirm(page, 'Decline');

    await office.goto(`/office/offers/${id}`);
    await expect(main(office)).toContainText(/was declined.*Not <b>this<\/b> year/);
  });
});

import {
  demoFounder,
  logInByApi,
  newAccount,
  orderByApi,
  registerByApi,
  signInAsNewClient,
} from '../support/accounts.ts';
import { addMemberByApi, fillJoining, invitationLink, inviteByApi } from '../support/company.ts';
import { confirmationLink, signInAsConfirmedClient } from '../support/confirmation.ts';
import { expect, test } from '../support/fixtures.ts';
import { endLogin, getJson, loseNextAnswer } from '../support/forms.ts';
import { button, confirm, region } from '../support/office.ts';
import { heading, logIn, main, open, sidebar, submitButton } from '../support/screens.ts';

const settings = '/dashboard/settings';
const people = (page) => region(page, 'People').getByRole('listitem');

test('an owner brings a colleague into the company, changes their role and removes them', async ({
  page: owner,
  secondPage: colleague,
  portal,
  allowErrors,
}) => {
  allowErrors(/status of 40[34]/);
  const { email, username } = await signInAsNewClient(owner);
  const orderNumber = await orderByApi(owner);
  const companyName = `Bakery ${username}`;
  const account = newAccount({ firstName: 'Bea', lastName: 'Books' });

  await test.step('the owner confirms their address, fills in the company and invites', async () => {
    await owner.goto(settings);
    await expect(region(owner, 'People')).toContainText('once you have confirmed your own address');
    await open(owner, (await confirmationLink(portal, email)).path);
    await button(owner, 'Confirm my address').click();
    await expect(main(owner)).toContainText('Your address is confirmed');

    await owner.goto(settings);
    await owner.getByLabel('Company name').fill(companyName);
    await owner.getByLabel('Country').selectOption({ label: 'Germany' });
    await button(owner, 'Save company').click();
    await expect(region(owner, 'Company')).toContainText('have been saved');
    await owner.getByLabel('Colleague’s email').fill(account.email);
    await owner.getByLabel('Role', { exact: true }).selectOption('billing');
    await button(owner, 'Send invitation').click();
    await expect(people(owner).last()).toContainText(`${account.email}Billing`);
  });

  await test.step('the colleague joins from the mailed link', async () => {
    await colleague.goto((await invitationLink(portal, account.email)).path);
    await expect(heading(colleague)).toHaveText(`Join ${companyName}`);
    // A mail scanner has opened it first.
    await colleague.reload();
    await expect(main(colleague)).toContainText('Your role: Billing');
    await fillJoining(colleague, account);
    await submitButton(colleague).click();
    await logIn(colleague, account);
    await expect(heading(colleague)).toHaveText('Welcome back, Bea');
  });

  await test.step('a billing member has no orders, meetings or support', async () => {
    await expect(sidebar(colleague).getByRole('link')).toHaveText(['Dashboard', 'Invoices', 'Settings']);
    for (const area of ['orders', 'meetings', 'support']) {
      await colleague.goto(`/dashboard/${area}`);
      await expect(colleague).toHaveURL(/\/dashboard$/);
    }
    await sidebar(colleague).getByRole('link', { name: 'Settings' }).click();
    await expect(colleague.getByLabel('Company name')).toHaveValue(companyName);
    await expect(people(colleague)).toHaveCount(2);
    await expect(region(colleague, 'People').getByRole('button')).toHaveCount(0);
  });

  await test.step('a technical member sees the order, until they are removed with it open', async () => {
    await owner.reload();
    await button(owner, 'Change role: Bea Books').click();
    await owner.getByRole('dialog').getByLabel('Role').selectOption('technical');
    await confirm(owner, 'Change role');
    await colleague.reload();
    await expect(region(colleague, 'Company')).toContainText('CountryGermany');
    await sidebar(colleague).getByRole('link', { name: 'Orders' }).click();
    await expect(main(colleague)).toContainText('Bakery site');
    await colleague.goto(`/dashboard/progress?order=${orderNumber}`);
    await expect(heading(colleague)).toHaveText('Bakery site');

    await button(owner, 'Remove: Bea Books').click();
    await confirm(owner, 'Remove');
    await expect(people(owner)).toHaveCount(1);
    await expect(main(colleague)).toContainText('Order not found');
  });

  await test.step('the office finds the company by its name, and edits it', async () => {
    const founder = colleague;
    await logInByApi(founder, demoFounder);
    await founder.goto('/office/clients');
    await founder.getByRole('searchbox').fill(companyName);
    await expect(main(founder).getByRole('listitem').filter({ hasText: '@' })).toHaveText([new RegExp(companyName)]);
    await main(founder).getByRole('link', { name: 'Test Client' }).click();
    await expect(people(founder)).toHaveText([new RegExp(`Owner${email}`)]);
    await button(founder, 'Edit company').click();
    await founder.getByLabel('Tax or VAT number').fill('DE123456789');
    await confirm(founder, 'Save');
    await expect(region(founder, 'History')).toContainText('Company edited');

    await owner.reload();
    await expect(owner.getByLabel('Tax or VAT number')).toHaveValue('DE123456789');
  });
});

test.describe('beside the usual way', { tag: '@slow' }, () => {
  let account;
  test.beforeEach(async ({ page, portal }) => {
    account = await signInAsConfirmedClient(page, portal);
  });

  test('an address that has an account logs in, comes back and joins', async ({ page, secondPage: guest, portal }) => {
    const invited = await registerByApi(guest);
    await signInAsNewClient(guest);
    await guest.goto((await inviteByApi(page, portal, invited.email, 'technical')).path);

    await expect(main(guest)).toContainText(`but this invitation is for ${invited.email}`);
    await button(main(guest), 'Log out').click();
    await expect(main(guest).getByRole('link', { name: 'Reset the password' })).toBeVisible();
    await main(guest).getByRole('link', { name: 'Log in' }).click();
    await logIn(guest, invited);
    await button(guest, 'Join the company').dblclick();

    await expect(main(guest)).toContainText('You have joined the company.');
    expect((await getJson(page, '/api/company')).members).toMatchObject([{ role: 'owner' }, { role: 'technical' }]);
  });

  test('an account with orders is told why it cannot join, and a dead link says so', async ({
    page,
    secondPage: other,
    portal,
    allowErrors,
  }) => {
    allowErrors(/status of 40[09]/);
    const { email } = await signInAsNewClient(other);
    await orderByApi(other);
    const first = await inviteByApi(page, portal, email, 'owner');
    await other.goto(first.path);
    await button(other, 'Join the company').click();
    await expect(main(other).getByRole('alert')).toContainText('belongs to a company that has orders');

    await page.goto(settings);
    await button(page, `Send again: ${email}`).click();
    await expect(region(page, 'People')).toContainText('The earlier one no longer works');
    await button(other, 'Join the company').click();
    await expect(main(other).getByRole('alert')).toHaveText(/^This invitation has expired/);

    const second = await invitationLink(portal, email, first.token);
    await other.goto(second.path);
    await expect(button(other, 'Join the company')).toBeVisible();
    await button(page, `Withdraw: ${email}`).click();
    await expect(people(page)).toHaveCount(1);
    await other.reload();
    await expect(main(other).getByRole('alert')).toHaveText(/^This invitation has expired/);
  });

  test('bad input is named at its field, and drafts outlast a reload and an ended login', async ({
    page,
    allowErrors,
  }) => {
    allowErrors(/status of 40[19]/);
    await page.goto(settings);
    const taxId = page.getByLabel('Tax or VAT number');
    const address = page.getByLabel('Colleague’s email');

    await page.getByLabel('Company name').fill('Пекарна <b>');
    await taxId.fill('1'.repeat(51));
    await taxId.press('Enter');
    await expect(taxId).toHaveAccessibleDescription('This text is too long');
    await address.fill('nobody');
    await address.press('Enter');
    await expect(address).toHaveAccessibleDescription('Please enter a valid email address');
    await address.fill(account.email);
    await address.press('Enter');
    await expect(address).toHaveAccessibleDescription('This person already belongs to the company');

    await page.reload();
    await expect(address).toHaveValue(account.email);
    await taxId.fill('BG123');
    await endLogin(page);
    await taxId.press('Enter');
    await logIn(page, account);
    await expect(taxId).toHaveValue('BG123');

    // Only what was edited is saved.
    await expect(await page.request.patch('/api/company', { data: { phone: '555 0100' } })).toBeOK();
    await taxId.press('Enter');
    await expect(page.getByLabel('Phone')).toHaveValue('555 0100');
    expect(await getJson(page, '/api/company')).toMatchObject({ name: 'Пекарна <b>', taxId: 'BG123' });
  });

  test('an invitation and a joining whose answers are lost each happen once', async ({
    page,
    secondPage: guest,
    portal,
    allowErrors,
  }) => {
    allowErrors(/ERR_FAILED/);
    const invited = newAccount();
    await page.goto(settings);
    await loseNextAnswer(page, '/api/company/invitations');
    await page.getByLabel('Colleague’s email').fill(invited.email);
    await button(page, 'Send invitation').click();
    await expect(region(page, 'People').getByRole('alert')).toContainText('Network error');
    const { path } = await invitationLink(portal, invited.email);
    await button(page, 'Send invitation').click();
    await expect(region(page, 'People')).toContainText(`An invitation is on its way to ${invited.email}`);

    // A second invitation would have voided this link.
    await guest.goto(path);
    await guest.getByLabel('First name').fill('Kept');
    await guest.getByLabel('Password', { exact: true }).fill('weak');
    await submitButton(guest).click();
    await expect(guest.getByLabel('Last name')).toHaveAccessibleDescription('This field is required');
    await expect(guest.getByLabel('Password', { exact: true })).toHaveAccessibleDescription(/^Password must be/);
    await expect(guest.getByLabel('Confirm password')).toHaveAccessibleDescription('Passwords do not match');
    await expect(guest.getByRole('checkbox')).toHaveAccessibleDescription(/You must agree/);
    await guest.reload();
    await expect(guest.getByLabel('First name')).toHaveValue('Kept');

    await fillJoining(guest, invited);
    await loseNextAnswer(guest, '/api/company/join');
    await submitButton(guest).click();
    await expect(main(guest).getByRole('alert')).toContainText('you may have joined already');
    await submitButton(guest).click();
    await expect(guest).toHaveURL(/\/login$/);
    expect((await getJson(page, '/api/company')).members).toHaveLength(2);
  });

  test('the only owner stays until there is another, and can then step down', async ({ page, portal, allowErrors }) => {
    allowErrors(/status of 409/);
    await addMemberByApi(page, portal, 'technical', { firstName: 'Next', lastName: 'Owner' });
    const dialog = page.getByRole('dialog');
    await page.goto(settings);
    await button(page, 'Close account').click();
    await dialog.getByLabel('Current password').fill(account.password);
    await button(dialog, 'Close for good').click();
    await expect(dialog.getByRole('alert')).toContainText('You are the company’s only owner');
    await confirm(page, 'Keep my account');

    for (const [name, role] of [
      ['Next Owner', 'owner'],
      ['Test Client', 'billing'],
    ]) {
      await button(page, `Change role: ${name}`).click();
      await dialog.getByLabel('Role').selectOption(role);
      await confirm(page, 'Change role');
    }
    await expect(sidebar(page).getByRole('link')).toHaveText(['Dashboard', 'Invoices', 'Settings']);
    await expect(region(page, 'People').getByRole('button')).toHaveCount(0);
    await button(page, 'Close account').click();
    await expect(dialog).toContainText('The company keeps its orders');
  });

  test('an owner who leaves is left with an empty company', async ({ page, portal }) => {
    await page.request.patch('/api/company', { data: { name: 'Left behind' } });
    await addMemberByApi(page, portal, 'owner', { firstName: 'Other' });
    await page.goto(settings);
    await expect(page.getByLabel('Company name')).toHaveValue('Left behind');

    await button(page, 'Leave the company: Test Client').click();
    await confirm(page, 'Leave the company');

    await expect(people(page)).toHaveCount(1);
    await expect(page.getByLabel('Company name')).toHaveValue('');
  });

  test('a member’s new address waits for its link, can be called off, and may be taken meanwhile', async ({
    page,
    request,
    portal,
    allowErrors,
  }) => {
    allowErrors(/status of 409/);
    await addMemberByApi(page, portal, 'technical');
    const card = region(page, 'Email address');
    const notice = region(page, 'Confirm your new address');
    async function askFor({ email }) {
      await card.getByLabel('New email').fill(email);
      await card.getByLabel('Current password').fill(account.password);
      await button(card, 'Change email').click();
      await expect(notice).toContainText(`sent to ${email}. Until then you log in with ${account.email}`);
    }

    await page.goto(settings);
    await askFor(newAccount());
    await expect(card).toContainText('The change takes effect when you follow it');
    await button(notice, 'Keep my present address').click();
    await page.getByRole('dialog').getByLabel('Current password').fill(account.password);
    await confirm(page, 'Continue');
    await expect(notice).toHaveCount(0);
    await expect(card).toContainText('Your email address stays as it was');

    const wanted = newAccount();
    await askFor(wanted);
    const { path } = await confirmationLink(portal, wanted.email);
    await registerByApi({ request }, wanted);
    await open(page, path);
    await button(page, 'Confirm my address').click();
    await expect(main(page).getByRole('alert')).toContainText('Another account has taken this address');
  });

  test('the office still opens the page of a closed account whose order is kept', async ({
    page,
    secondPage: founder,
  }) => {
    await page.request.patch('/api/company', { data: { name: 'Gone Ltd', phone: '555 0100' } });
    const orderNumber = await orderByApi(page);
    await logInByApi(founder, demoFounder);
    for (const status of ['inProgress', 'completed'])
      await founder.request.patch(`/api/staff/orders/${orderNumber}`, { data: { status } });
    await expect(
      await page.request.post('/api/account/close', { data: { currentPassword: account.password } }),
    ).toBeOK();

    await founder.goto(`/office/orders?order=${orderNumber}`);
    await region(founder, 'Client').getByRole('link').click();

    await expect(region(founder, 'Company').getByRole('definition')).toHaveText(['Gone Ltd']);
    await expect(main(founder).getByRole('button')).toHaveCount(0);
  });

  test('the office manages the people, and says what deleting one of them leaves', async ({
    page,
    portal,
    allowErrors,
  }) => {
    allowErrors(/status of 409/);
    await orderByApi(page);
    await addMemberByApi(page, portal, 'technical', { firstName: 'Dev', lastName: 'Eloper' });
    const { id } = await getJson(page, '/auth/me');
    const dialog = page.getByRole('dialog');
    const invited = newAccount();
    await logInByApi(page, demoFounder);
    await page.goto(`/office/clients?id=${id}`);

    await page.getByLabel('Colleague’s email').fill(invited.email);
    await button(page, 'Send invitation').click();
    await invitationLink(portal, invited.email);
    await button(page, 'Change role: Dev Eloper').click();
    await dialog.getByLabel('Role').selectOption('billing');
    await confirm(page, 'Change role');
    await expect(region(page, 'History')).toContainText(/Role changed.*Technical → Billing/);

    await button(page, 'Delete account').click();
    await button(dialog, 'Delete for good').click();
    await expect(dialog.getByRole('alert')).toContainText('This is the company’s only owner');
    await confirm(page, 'Go back');

    await region(page, 'People').getByRole('link', { name: 'Dev Eloper' }).click();
    await expect(heading(page)).toHaveText('Dev Eloper');
    await expect(region(page, 'Orders')).toContainText('Bakery site');
    await button(page, 'Delete account').click();
    await expect(dialog).toContainText('its orders, requests and meetings stay');
    await confirm(page, 'Delete for good');
    await page.goto(`/office/clients?id=${id}`);
    await expect(region(page, 'Orders')).toContainText('Bakery site');
    await expect(region(page, 'People')).not.toContainText('Dev Eloper');
  });
});

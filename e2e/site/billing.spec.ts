import { pdfText } from '../../server/src/testing/pdf-text.ts';
import { StripeStandIn } from '../../server/src/testing/stripe-stand-in.ts';
import { logInByApi, newAccount } from '../support/accounts.ts';
import { daysAhead, fillLine, mailWithPdf } from '../support/billing.ts';
import { download } from '../support/download.ts';
import { test as base, expect } from '../support/fixtures.ts';
import { mailTo, recipientOf, writtenMail } from '../support/mail.ts';
import { button, choosePassword, confirm, officeTab, pressAndConfirm, region, resetLinkIn } from '../support/office.ts';
import { startPortal } from '../support/portal.ts';
import { waitingRows } from '../support/project.ts';
import { heading, main, open, sidebar, submitButton } from '../support/screens.ts';

const siteConfig = { paymentInstructions: 'IBAN XX00 1234', taxId: '12-3456789' };

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern
  stripe: async ({}, use) => {
    const stripe = await StripeStandIn.start();
    await use(stripe);
    stripe.stop();
  },

  // No demo, which ignores Stripe.
  portal: async ({ stripe }, use) => {
    const portal = await startPortal({ siteConfig, env: stripe.variables });
    stripe.webhookUrl = `${portal.url}/api/stripe/webhook`;
    await use(portal);
    await portal.stop();
  },
});

function expectAll(text, parts) {
  for (const part of parts) expect(text).toContain(part);
}

test('an enquiry becomes an offer, an order and two invoices, which are paid by card, in part, and late', async ({
  page: lead,
  secondPage: office,
  portal,
}) => {
  test.slow();
  const founder = newAccount();
  const { email, password } = newAccount();
  const dialog = office.getByRole('dialog');

  async function recordPayment(amount) {
    await button(office, 'Record a payment').click();
    await dialog.getByLabel('Amount').fill(amount);
    await confirm(office, 'Record a payment');
  }

  await test.step('a visitor enquires', async () => {
    await open(lead, '/contact');
    await lead.getByLabel('First name').fill('Lea');
    await lead.getByLabel('Last name').fill('Lead');
    await lead.getByLabel('Email').fill(email);
    await lead.getByLabel('Service').selectOption('website');
    await lead.getByRole('textbox', { name: 'Message' }).fill('We need a site with bookings.');
    await submitButton(lead).click();
    await mailTo(portal, 'hello@example.com', /New enquiry/);
  });

  await test.step('a founder writes an offer from it, previews it and sends it', async () => {
    await choosePassword(office, resetLinkIn(await portal.command('staff', 'add', founder.email)), founder.password);
    await logInByApi(office, founder);
    await office.goto('/office');
    await office.getByRole('link', { name: 'We need a site with bookings.' }).click();
    await office.getByRole('link', { name: 'Write an offer' }).click();
    await expect(office.getByLabel('Email')).toHaveValue(email);

    await office.getByLabel('Title').fill('Bike workshop');
    await office.getByLabel('Scope').fill('Eight pages and a calendar.');
    await fillLine(office, 1, 'Design and development', '1', '$4,775.00');
    await button(office, 'Add a line').click();
    await fillLine(office, 2, 'Training, in hours', '2.5', '90');
    await expect(main(office)).toContainText('a deposit invoice for $2,500.00');
    await button(office, 'Preview').click();
    await expect(dialog).toContainText(/Eight pages and a calendar.*\$225\.00.*\$5,000\.00/);
    await confirm(office, 'Send the offer');
    await expect(main(office)).toContainText(`The offer is on its way to ${email}`);
  });

  await test.step('the lead accepts it, and is at the deposit invoice', async () => {
    const { text, pdf } = await mailWithPdf(portal, email, /Our offer OFF-1001/, 'OFF-1001.pdf');
    expectAll(text, ['Bike workshop', '$5,000.00', '$2,500.00']);
    expectAll(pdf, [
      'Offer',
      'OFF-1001',
      'Lea Lead',
      'Eight pages and a calendar.',
      '$225.00',
      '$5,000.00',
      '$2,500.00',
    ]);

    await lead.goto(/http\S+\/offer\?\S+/.exec(text)[0]);
    await expect(heading(lead)).toHaveText('Bike workshop');
    await lead.getByLabel('A password for your new account').fill(password);
    await lead.getByText('Billing details (optional)').click();
    await lead.getByLabel('Company name').fill('Петров & Söhne');
    await lead.getByRole('checkbox').check();
    await button(lead, 'Accept the offer').click();

    await expect(heading(lead)).toHaveText('Deposit invoice INV-1001');
    await expect(main(lead)).toContainText('is now your order ORD-1001');
    await mailWithPdf(portal, email, /OFF-1001 is accepted/, 'OFF-1001.pdf');
    const deposit = await mailWithPdf(portal, email, /Invoice INV-1001/, 'INV-1001.pdf');
    expectAll(deposit.text, ['$2,500.00', 'IBAN XX00 1234', 'due before work starts']);
    expectAll(deposit.pdf, [
      'Deposit invoice',
      'Петров & Söhne',
      '12-3456789',
      '$2,500.00',
      'IBAN XX00 1234',
      'pay by card',
    ]);
  });

  await test.step("they pay it by card, which only Stripe's word shows", async () => {
    await lead.goto('/dashboard/invoices/INV-1001?checkout=done');
    await expect(region(lead, 'To pay')).toContainText('$2,500.00');

    await button(lead, 'Pay by card').click();
    await button(lead, 'Pay 250000 cents').click();
    await expect(main(lead)).toContainText('This invoice is paid');
    expectAll((await mailTo(portal, email, /received your payment for invoice INV-1001/)).text, [
      '$2,500.00',
      'settled',
    ]);
  });

  await test.step('the final delivery drafts the balance, which the founder issues from the inbox', async () => {
    await office.goto('/office/orders?order=ORD-1001');
    await expect(region(office, 'Details')).toContainText('Custom');
    await pressAndConfirm(office, 'Start work');
    await button(office, 'Make a delivery').click();
    await dialog.getByLabel('Title').fill('The finished site');
    await dialog.getByLabel('This is the final delivery').check();
    await confirm(office, 'Deliver');

    await officeTab(office, 'Inbox').click();
    await office.getByRole('listitem').filter({ hasText: 'Balance invoice' }).getByRole('link').click();
    await pressAndConfirm(office, 'Issue and send');
    await expect(heading(office)).toHaveText('Balance invoice INV-1002');

    const { text, pdf } = await mailWithPdf(portal, email, /Invoice INV-1002/, 'INV-1002.pdf');
    expectAll(text, ['$2,500.00', 'late fee of 1.5%']);
    expectAll(pdf, ['Balance invoice', '$5,000.00', 'Less the deposit INV-1001', '-$2,500.00', 'late fee of 1.5%']);
  });

  await test.step('a part of it is paid by transfer', async () => {
    await recordPayment('1,000.00');
    expectAll((await mailTo(portal, email, /received your payment for invoice INV-1002/)).text, [
      '$1,000.00',
      '$1,500.00 is still to be paid',
    ]);

    await lead.goto('/dashboard');
    await expect(waitingRows(lead).filter({ hasText: 'INV-1002' })).toContainText('Pay $1,500.00: Bike workshop');
    await expect(main(lead)).toContainText('$3,500.00 paid so far');
  });

  await test.step('a full month after its due day, the rest bears a late fee', async () => {
    for (const page of [lead, office]) await page.goto('about:blank');
    await portal.restart(siteConfig, daysAhead(65));

    const { text } = await mailWithPdf(portal, email, /late fee has been added to invoice INV-1002/, 'INV-1002.pdf');
    expectAll(text, ['$22.50', '$1,522.50 is still to be paid']);

    await logInByApi(lead, { email, password });
    await lead.goto('/dashboard/progress?order=ORD-1001');
    await expect(waitingRows(lead)).toContainText(['Pay $1,522.50']);
    await lead.getByRole('link', { name: 'View invoice' }).click();
    await expect(region(lead, 'Payments and corrections')).toContainText(/Late fees\$22\.50.*Left to pay\$1,522\.50/);
    expect(await pdfText((await download(lead, 'Download PDF')).buffer)).toContain('INV-1002');
  });

  await test.step('the last payment settles it', async () => {
    await logInByApi(office, founder);
    await office.goto('/office/money');
    await expect(region(office, 'Overdue by age')).toContainText('31 to 60 days$1,522.50');
    await region(office, 'Invoices').getByRole('listitem').filter({ hasText: 'INV-1002' }).getByRole('link').click();
    await recordPayment('1522.50');

    await officeTab(office, 'Money').click();
    await expect(region(office, 'Who owes what')).toContainText('Nobody owes anything');
    await expect(region(office, 'Received')).toContainText('$5,022.50');
    await sidebar(lead).getByRole('link', { name: 'Invoices' }).click();
    await expect(region(lead, 'All invoices').getByRole('listitem')).toContainText([
      /INV-1002.*Paid/,
      /INV-1001.*Paid/,
    ]);
  });

  async function subjectsTo(address) {
    const mails = (await writtenMail(portal)).filter((mail) => recipientOf(mail) === address);
    return mails
      .map(({ subject }) => subject.replace('Brace Studio: ', ''))
      .filter((subject) => /OFF-|INV-/.test(subject))
      .sort();
  }
  // After the downtime, only the latest reminder has gone.
  await expect
    .poll(() => subjectsTo(email))
    .toEqual([
      'A late fee has been added to invoice INV-1002',
      'Invoice INV-1001',
      'Invoice INV-1002',
      'Offer OFF-1001 is accepted: your order ORD-1001',
      'Our offer OFF-1001',
      'We have received your payment for invoice INV-1001',
      'We have received your payment for invoice INV-1002',
      'We have received your payment for invoice INV-1002',
    ]);
  expect(await subjectsTo('hello@example.com')).toEqual([
    'A payment for invoice INV-1001 has come in',
    'Offer OFF-1001 has been accepted',
  ]);
});

// The agency's year 2027. Every amount and day is worked out from the terms, and the story names every mail. So an
// effect that comes twice, early or late fails it. Amounts are cents, and `hello` is the founders' address.
import { newAccount } from '../support/accounts.ts';
import { test as base, expect } from '../support/places.ts';
import { openAgency, soon } from './whole-year/agency.ts';
import { expectExports, expectInvoicesInCalls, expectMoneyTab } from './whole-year/books.ts';

const books = {
  // Number, issued on, total, late fees, credited, paid less refunded, balance.
  invoices: [
    ['INV-1001', '2027-01-04', 775_763, 0, 0, 775_763, 0],
    ['INV-1002', '2027-03-10', 862_862, 0, 0, 862_862, 0],
    ['INV-1003', '2027-05-03', 175_000, 0, 0, 175_000, 0],
    ['INV-1004', '2027-05-14', 175_000, 2625 + 1500 + 1500 - 1500, 0, 75_000 + 104_125, 0],
    ['INV-1005', '2027-06-18', 90_000, 0, 0, 90_000, 0],
    ['INV-1006', '2027-07-18', 103_500, 0, 0, 103_500, 0],
    ['INV-1007', '2027-08-07', 25_000, 0, 10_000, 25_000 - 10_000, 0],
    ['INV-1008', '2027-08-18', 90_000, 0, 0, 90_000, 0],
    ['INV-1009', '2027-09-18', 50_000, 0, 0, 50_000, 0],
    ['INV-1010', '2027-10-18', 5000, 0, 0, 5000, 0],
    ['INV-1011', '2027-11-08', 125_000, 0, 125_000, 125_000 - 100_000, -25_000],
    ['INV-1012', '2027-11-15', 30_000, 0, 0, 10_000, 20_000],
  ],
  creditNotes: [
    ['CN-1001', '2027-11-02', 10_000, 'INV-1007'],
    ['CN-1002', '2027-11-10', 125_000, 'INV-1011'],
  ],
  taxCents: 63_237 + 70_337,
  received: {
    '2027-01': 775_763,
    '2027-02': 0,
    '2027-03': 0,
    '2027-04': 862_862,
    '2027-05': 175_000,
    '2027-06': 90_000,
    '2027-07': 103_500 + 75_000,
    '2027-08': 25_000 + 90_000,
    '2027-09': 50_000 + 104_125,
    '2027-10': 5000,
    '2027-11': -10_000 + 125_000 - 100_000 + 10_000,
    '2027-12': 0,
  },
  outstandingCents: 20_000,
  owedBackCents: 25_000,
};

const test = base.extend({
  agency: async ({ newPlace }, use) => {
    const agency = await openAgency(newPlace, '2027-01-04');
    await use(agency);
    await agency.close();
  },
});

function form(fields) {
  const data = new FormData();
  for (const [name, value] of Object.entries(fields)) data.append(name, String(value));
  return data;
}

const toBothSides = (subject) => [`lena: ${subject}`, `hello: ${subject}`];
const tokenIn = (mail) => /token=([\w-]+)/.exec(mail.text)[1];

test('a year on two instances has each effect once, outlives a restore, and its money adds up', async ({ agency }) => {
  const { liveUntil, expectMail } = agency;
  const office = await agency.addFounder('max@example.com');
  const visitor = agency.person();
  const lenasAccount = newAccount({ firstName: 'Lena', lastName: 'Holt', email: 'lena@example.com' });
  const ottosAccount = newAccount({ firstName: 'Otto', lastName: 'Late', email: 'otto@example.com' });
  const [lena, otto] = [agency.person(lenasAccount), agency.person(ottosAccount)];

  /** One draft of today waits, and no second one. */
  async function issueDraft(number, to, expected) {
    const drafts = () => office.get('invoices?status=draft');
    await soon(drafts, `The draft of ${number}`).toHaveLength(1);
    const [{ id, createdAt }] = await drafts();
    expect(createdAt.slice(0, 10)).toBe(agency.today());
    expect(await office.post(`invoices/${id}/issue`)).toMatchObject({ number, ...expected });
    await expectMail(`${to}: Invoice ${number}`);
  }

  async function pay(number, from, amountCents) {
    const invoice = await office.post(`invoices/${number}/payments`, { amountCents, paidOn: agency.today() });
    await expectMail(`${from}: We have received your payment for invoice ${number}`);
    return invoice;
  }

  async function refund(number, to, amountCents) {
    await office.post(`invoices/${number}/refunds`, { amountCents });
    await expectMail(`${to}: A refund on invoice ${number}`);
  }

  async function place(client, name, order) {
    const { orderNumber } = (await client.post('/orders', order)).data;
    await expectMail(
      `${name.split(' ')[0].toLowerCase()}: we have received your order ${orderNumber}`,
      `hello: New order ${orderNumber} from ${name}`,
    );
  }

  async function start(orderNumber, of) {
    await office.patch(`orders/${orderNumber}`, { status: 'inProgress' });
    await expectMail(`${of}: Work on order ${orderNumber} has started`);
  }

  async function askForHelp(subject, more) {
    const fields = { subject, category: 'technical', priority: 'high', message: 'Please have a look.', ...more };
    return (await lena.post('/api/support-requests', form(fields))).id;
  }

  const logTime = (minutes, on) => office.post('time', { minutes, note: 'Work on the shop', ...on });
  const onRetainer = { orderNumber: 'ORD-1003' };

  const offer = {
    firstName: 'Lena',
    lastName: 'Holt',
    email: 'lena@example.com',
    language: 'en',
    category: 'web-dev',
    tier: 'standard',
    scope: 'As we discussed.',
    taxPercent: 8.875,
  };

  await test.step('January: Lena enquires, accepts an offer and pays the deposit', async () => {
    const message = 'We need a shop by spring.';
    await visitor.post('/api/enquiries', { ...offer, serviceType: 'website', message, recaptchaToken: 'enquiry' });
    await expectMail('lena: we have received your message', 'hello: New enquiry from Lena Holt: Website development');

    const [{ id: enquiryId }] = await office.get('enquiries');
    const lines = [{ description: 'A shop', quantity: 1, unitCents: 1_425_051 }];
    await office.post('offers', {
      ...offer,
      enquiryId,
      title: 'Shop',
      lines,
      supportDays: 90,
      validUntil: '2027-01-31',
    });
    const [mail] = await expectMail('lena: Our offer OFF-1001');

    await visitor.post('/api/offers/accept', {
      token: tokenIn(mail),
      name: 'Lena Holt',
      password: lenasAccount.password,
    });
    await expectMail(
      'lena: Offer OFF-1001 is accepted: your order ORD-1001',
      'lena: Invoice INV-1001',
      'hello: Offer OFF-1001 has been accepted',
    );
    // Half is 712,525.5, which rounds up. 8.875% of that is 63,236.68.
    const deposit = { subtotalCents: 712_526, taxCents: 63_237, totalCents: 775_763, dueOn: '2027-02-03' };
    expect(await lena.get('/api/invoices/INV-1001')).toMatchObject(deposit);

    await liveUntil('2027-01-11');
    await pay('INV-1001', 'lena', 775_763);
    await start('ORD-1001', 'lena');
  });

  await test.step('February: she accepts a change request', async () => {
    await liveUntil('2027-02-08');
    const lines = [{ description: 'Gift cards', quantity: 1, unitCents: 80_000 }];
    await office.post('offers', {
      ...offer,
      orderNumber: 'ORD-1001',
      title: 'Gift cards',
      lines,
      validUntil: '2027-02-28',
    });
    await expectMail('lena: Change request OFF-1002 for order ORD-1001');
    await lena.post('/api/offers/OFF-1002/accept', { name: 'Lena Holt' });
    await expectMail('lena: Change request OFF-1002 is accepted', 'hello: Offer OFF-1002 has been accepted');
  });

  await test.step('March: the website is delivered, and her silence accepts it', async () => {
    await liveUntil('2027-03-10');
    await office.post('orders/ORD-1001/deliveries', form({ title: 'The shop is live', isFinal: true }));
    await expectMail('lena: A delivery on order ORD-1001 is ready for your review');
    // 1,425,051 + 80,000 − 712,526. 8.875% of that is 70,336.59.
    await issueDraft('INV-1002', 'lena', { subtotalCents: 792_525, taxCents: 70_337, dueOn: '2027-04-09' });

    // The seventh business day is Friday the 19th.
    await liveUntil('2027-03-17');
    await expectMail('lena: Reminder: a delivery on order ORD-1001 waits for your answer');
    await liveUntil('2027-03-20');
    await expectMail('lena: Order ORD-1001 is completed', 'hello: A delivery on order ORD-1001 counts as accepted');
    const completed = { status: 'completed', warrantyUntil: '2027-04-18', supportUntil: '2027-06-17' };
    expect(await lena.get('/orders/ORD-1001')).toMatchObject(completed);
  });

  await test.step('April: the warranty covers its last day, and the included support the next', async () => {
    await liveUntil('2027-04-05');
    await pay('INV-1002', 'lena', 862_862);

    for (const [day, cover] of [
      ['2027-04-18', 'warranty'],
      ['2027-04-19', 'included'],
    ]) {
      await liveUntil(day);
      const requestId = await askForHelp('A broken link', { orderNumber: 'ORD-1001' });
      await expectMail(
        'lena: we have received your request “A broken link”',
        'hello: New support request from Lena Holt: A broken link',
      );
      expect(await logTime(45, { requestId })).toMatchObject({ cover });
    }
  });

  const { findingId, letterUrl } = await test.step('May: Otto has his site tested', async () => {
    await liveUntil('2027-05-03');
    await visitor.post('/auth/register', { ...ottosAccount, recaptchaToken: 'register' });
    const [mail] = await expectMail('otto: confirm your email address');
    await visitor.post('/api/account/confirm-email', { token: tokenIn(mail) });
    await place(otto, 'Otto Late', { category: 'pentest', tier: 'webApp', title: 'Booking site', amount: 3500 });
    await otto.post('/api/orders/ORD-1002/rules', {
      targets: ['booking.example.com'],
      startsAt: '2027-05-10T13:00:00.000Z',
      endsAt: '2027-05-14T21:00:00.000Z',
      contact: { name: 'Otto Late', phone: '+1 212 555 0142' },
      confirmed: true,
    });
    await expectMail('hello: Otto Late has listed and authorised the targets of order ORD-1002');
    await office.post('orders/ORD-1002/confirm');
    await expectMail('otto: We have confirmed order ORD-1002', 'otto: Invoice INV-1003');

    await liveUntil('2027-05-10');
    await pay('INV-1003', 'otto', 350_000 / 2);
    await start('ORD-1002', 'otto');
    const finding = { title: 'Anybody can read any booking', description: 'Change its number.', severity: 'critical' };
    const { id } = await office.post('orders/ORD-1002/findings', form(finding));
    await office.post(`findings/${id}/publish`);
    await expectMail('otto: A critical finding on order ORD-1002');

    await liveUntil('2027-05-14');
    const report = await office.post('orders/ORD-1002/report', { summary: 'One critical finding.' });
    await expectMail('otto: A delivery on order ORD-1002 is ready for your review');
    await issueDraft('INV-1004', 'otto', { totalCents: 350_000 - 175_000, dueOn: '2027-06-13' });

    await liveUntil('2027-05-17');
    const [delivery] = await otto.get('/api/orders/ORD-1002/deliveries');
    await otto.post(`/api/deliveries/${delivery.id}/accept`);
    await expectMail('otto: Order ORD-1002 is completed', 'hello: A delivery on order ORD-1002 is accepted');
    return { findingId: id, letterUrl: report.letterUrl };
  });

  await test.step('June: Otto does not pay, and Lena takes a retainer and overruns it', async () => {
    // Two weeks before the 17th.
    await liveUntil('2027-06-03');
    await expectMail('lena: The support included in order ORD-1001 ends soon');
    await liveUntil('2027-06-10');
    await expectMail('otto: Reminder: invoice INV-1004 is due soon');
    await liveUntil('2027-06-14');
    await expectMail('otto: Invoice INV-1004 is overdue');

    await liveUntil('2027-06-18');
    await place(lena, 'Lena Holt', { category: 'support', tier: 'hours10', title: 'Shop (ORD-1001)', amount: 900 });
    await start('ORD-1003', 'lena');
    await issueDraft('INV-1005', 'lena', { totalCents: 90_000 });
    await pay('INV-1005', 'lena', 90_000);

    await liveUntil('2027-06-25');
    await logTime(480, onRetainer);
    await expectMail('lena: 80% of this month’s hours on ORD-1003 are used');
    await liveUntil('2027-06-30');
    await logTime(210, onRetainer);
    await expectMail('lena: 100% of this month’s hours on ORD-1003 are used');
  });

  const documents = [
    ...['INV-1001', 'INV-1002', 'INV-1005'].map((number) => [lena, `/api/invoices/${number}/pdf`]),
    ...['INV-1003', 'INV-1004'].map((number) => [otto, `/api/invoices/${number}/pdf`]),
    ...['OFF-1001', 'OFF-1002'].map((number) => [lena, `/api/offers/${number}/pdf`]),
    ...['report', 'letter'].map((kind) => [otto, `/api/orders/ORD-1002/${kind}.pdf?version=1`]),
  ];
  const pdfsBeforeRestore = [];

  await test.step('July: the agency moves to a new database, and the first late fee falls due', async () => {
    await liveUntil('2027-07-01');
    for (const [client, path] of documents) pdfsBeforeRestore.push(await client.download(path));
    await agency.moveByBackup();

    // The first full month after 13 June has ended. 1.5% of 175,000.
    await liveUntil('2027-07-14');
    await expectMail('otto: A late fee has been added to invoice INV-1004');
    expect(await otto.get('/api/invoices/INV-1004')).toMatchObject({ lateFeeCents: 2625, balanceCents: 177_625 });

    // 480 + 210 minutes are 90 too many, at $90 an hour.
    await liveUntil('2027-07-18');
    await issueDraft('INV-1006', 'lena', { totalCents: 90_000 + 13_500 });
    await pay('INV-1006', 'lena', 103_500);

    await liveUntil('2027-07-20');
    await pay('INV-1004', 'otto', 75_000);
  });

  await test.step('August: an emergency on a Saturday, and a second fee', async () => {
    await liveUntil('2027-08-07');
    const requestId = await askForHelp('The shop is down', { isEmergency: true, hourlyCents: 15_000 });
    await expectMail(
      'lena: EMERGENCY – we have received your request “The shop is down”',
      'hello: EMERGENCY – New support request from Lena Holt: The shop is down',
    );
    await logTime(100, { requestId });
    await office.patch(`support-requests/${requestId}`, { status: 'closed' });
    // 100 minutes at $150 an hour.
    await issueDraft('INV-1007', 'lena', { kind: 'emergency', totalCents: 25_000 });
    await pay('INV-1007', 'lena', 25_000);

    // 1.5% of the unpaid 100,000, and nothing on the first fee.
    await liveUntil('2027-08-14');
    await expectMail('otto: A late fee has been added to invoice INV-1004');
    expect(await otto.get('/api/invoices/INV-1004')).toMatchObject({ balanceCents: 100_000 + 2625 + 1500 });

    // The emergency has used none of the retainer's hours.
    await liveUntil('2027-08-18');
    await issueDraft('INV-1008', 'lena', { totalCents: 90_000 });
    await pay('INV-1008', 'lena', 90_000);
  });

  await test.step('September: Lena takes fewer hours, and Otto pays and has his re-test', async () => {
    await liveUntil('2027-09-01');
    await lena.post('/api/retainers/ORD-1003/tier', { tier: 'hours5' });
    await expectMail(...toBothSides('The tier of the retainer ORD-1003 from September 18, 2027'));

    await liveUntil('2027-09-14');
    await expectMail('otto: A late fee has been added to invoice INV-1004');
    await liveUntil('2027-09-18');
    await issueDraft('INV-1009', 'lena', { totalCents: 50_000 });
    await pay('INV-1009', 'lena', 50_000);

    // He pays what August's reminder said, and the third fee is waived.
    await liveUntil('2027-09-20');
    expect(await pay('INV-1004', 'otto', 104_125)).toMatchObject({ balanceCents: 1500 });
    await office.post('invoices/INV-1004/waive');
    await expectMail('otto: We have waived late fees on invoice INV-1004');

    await otto.patch(`/api/findings/${findingId}`, { state: 'readyForRetest' });
    await otto.post('/api/orders/ORD-1002/retest');
    await expectMail('hello: Otto Late asks for the re-test on order ORD-1002');

    await liveUntil('2027-09-24');
    await office.patch(`findings/${findingId}`, form({ state: 'fixed' }));
    const second = await office.post('orders/ORD-1002/report');
    await expectMail('otto: Version 2 of your report on order ORD-1002 is ready');
    await expect(otto.post('/api/orders/ORD-1002/retest')).rejects.toMatchObject({ status: 409 });

    const check = (url) => visitor.get(`/api/letter${new URL(url).search}`);
    expect(await check(letterUrl)).toMatchObject({ status: 'replaced', issuedOn: '2027-05-14' });
    expect(await check(second.letterUrl)).toMatchObject({ status: 'current', retestedOn: '2027-09-24' });
  });

  await test.step('October: the retainer ends, and a mistyped payment is reversed', async () => {
    await liveUntil('2027-10-01');
    await logTime(330, onRetainer);
    await expectMail('lena: 100% of this month’s hours on ORD-1003 are used');
    expect(await lena.post('/api/retainers/ORD-1003/end')).toMatchObject({ endsOn: '2027-10-17' });
    await expectMail(...toBothSides('The retainer ORD-1003 ends on October 17, 2027'));

    await liveUntil('2027-10-18');
    await expectMail('lena: Order ORD-1003 is completed');
    // 30 minutes too many, at the $100 an hour of five hours for $500.
    await issueDraft('INV-1010', 'lena', { totalCents: 5000 });
    const { transfers } = await pay('INV-1010', 'lena', 50_000);
    await office.post(`transfers/${transfers[0].id}/reverse`);
    await expectMail('lena: We have corrected a payment on invoice INV-1010');
    await pay('INV-1010', 'lena', 5000);
  });

  await test.step('November: a credit, an order that is cancelled before its start, and a workshop', async () => {
    await liveUntil('2027-11-02');
    await office.post('invoices/INV-1007/credits', { amountCents: 10_000, reason: 'It was partly our fault.' });
    await expectMail('lena: Credit note CN-1001 for invoice INV-1007');
    await refund('INV-1007', 'lena', 10_000);

    await liveUntil('2027-11-08');
    await place(otto, 'Otto Late', { category: 'web-dev', tier: 'basic', title: 'A blog', amount: 2500 });
    await office.post('orders/ORD-1004/confirm');
    await expectMail('otto: We have confirmed order ORD-1004', 'otto: Invoice INV-1011');
    await pay('INV-1011', 'otto', 250_000 / 2);

    await liveUntil('2027-11-10');
    await otto.post('/api/orders/ORD-1004/cancel');
    await expectMail(
      'otto: your order ORD-1004 is cancelled',
      'hello: Otto Late has cancelled order ORD-1004',
      'otto: Credit note CN-1002 for invoice INV-1011',
    );
    await refund('INV-1011', 'otto', 100_000);

    await liveUntil('2027-11-15');
    const { id: companyId } = await lena.get('/api/company');
    await office.post('invoices', {
      companyId,
      lines: [{ description: 'Workshop', quantity: 2.5, unitCents: 12_000 }],
    });
    await issueDraft('INV-1012', 'lena', { totalCents: 30_000, dueOn: '2027-12-15' });
    await pay('INV-1012', 'lena', 10_000);
  });

  await test.step('December: the books are closed', async () => {
    await liveUntil('2027-12-12');
    await expectMail('lena: Reminder: invoice INV-1012 is due soon');
    await liveUntil('2027-12-16');
    await expectMail('lena: Invoice INV-1012 is overdue');
    await liveUntil('2027-12-31');

    await expectInvoicesInCalls({ office, clients: [lena, otto] }, books);
    await expectMoneyTab(office, books);
    await expectExports(office, books);
    expect(await lena.get('/api/billing')).toEqual({
      dueCents: 20_000,
      overdueCents: 20_000,
      owedBackCents: 0,
      paidCents: 775_763 + 862_862 + 90_000 + 103_500 + 15_000 + 90_000 + 50_000 + 5000 + 10_000,
    });
    expect(await otto.get('/api/billing')).toEqual({
      dueCents: 0,
      overdueCents: 0,
      owedBackCents: 25_000,
      paidCents: 175_000 + 179_125 + 25_000,
    });

    for (const [index, [client, path]] of documents.entries()) {
      const pdf = await client.download(path);
      expect(pdf.subarray(0, 5).toString(), path).toBe('%PDF-');
      expect(pdf.equals(pdfsBeforeRestore[index]), path).toBe(true);
    }
    await agency.stopInstances();
  });
});

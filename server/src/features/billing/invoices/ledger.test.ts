import { describe, expect, it } from 'vitest';
import { addDays } from '../../../platform/time/calendar-days.ts';
import { pdfText } from '../../../testing/pdf-text.ts';
import { createTestApp } from '../../../testing/test-app.ts';
import { readAs, runJobs } from '../../../testing/test-company.ts';
import { ana } from '../../../testing/visitor.ts';
import { billingAgency } from '../testing/billing-agency.ts';

/** The terms' example: $2,500, due on 2027-01-31. */
async function dueInJanuary() {
  const agency = await billingAgency();
  agency.setDay('2027-01-01');
  const invoice = await agency.issue();
  await agency.takeMail();

  async function on(day) {
    agency.setDay(day);
    const { lateFeeCents, balanceCents } = await agency.current(invoice);
    return [lateFeeCents, balanceCents];
  }
  return { ...agency, invoice, on };
}

describe('the late fee', () => {
  it("follows the terms' table", async () => {
    const { invoice, on, pay, setDay } = await dueInJanuary();
    expect(invoice.dueOn).toBe('2027-01-31');

    expect(await on('2027-02-28')).toEqual([0, 250_000]);
    expect(await on('2027-03-01')).toEqual([3750, 253_750]);
    setDay('2027-03-10');
    await pay(invoice, 100_000);
    expect(await on('2027-03-31')).toEqual([3750, 153_750]);
    expect(await on('2027-04-01')).toEqual([6000, 156_000]);
  });

  it("starts at the agency's midnight", async () => {
    const { invoice, current, setTime } = await dueInJanuary();

    setTime('2027-03-01T04:59:59.000Z');
    expect(await current(invoice)).toMatchObject({
      lateFeeCents: 0,
      nextLateFee: { chargedOn: '2027-03-01', amountCents: 3750 },
    });
    setTime('2027-03-01T05:00:00.000Z');
    expect((await current(invoice)).lateFeeCents).toBe(3750);
  });

  it('goes by the day that a payment was made, however late it is recorded, and never compounds', async () => {
    const { invoice, on, pay } = await dueInJanuary();
    expect(await on('2027-04-05')).toEqual([7500, 257_500]);

    await pay(invoice, 250_000, '2027-03-31');

    expect(await on('2028-01-01')).toEqual([3750, 3750]);
  });

  it('does not come of a refund that was sent before its credit note was written', async () => {
    const { issue, pay, credit, post, setDay } = await billingAgency();
    const invoice = await issue();
    await pay(invoice, 250_000);

    setDay('2027-05-03');
    await credit(invoice, 50_000);
    const refunded = await post(`invoices/${invoice.id}/refunds`, { amountCents: 50_000, paidOn: '2027-04-28' });

    expect(refunded).toMatchObject({ status: 'paid', balanceCents: 0, lateFees: [] });
  });

  it('can be waived as far as it is unpaid, and for good', async () => {
    const { invoice, on, pay, office, takeHeadings } = await dueInJanuary();
    const waive = (body) => office.post(`invoices/${invoice.id}/waive`, body);
    expect(await waive()).toBe('409 noFeeToWaive');

    await on('2027-03-01');
    expect(await waive()).toBe('200');
    expect(await takeHeadings()).toContain('ana@example.com: We have waived late fees on invoice INV-1001');
    expect(await on('2027-04-01')).toEqual([3750, 253_750]);

    await pay(invoice, 251_000);
    await waive();
    expect(await on('2027-04-01')).toEqual([1000, 0]);

    const other = await dueInJanuary();
    await other.office.post(`invoices/${other.invoice.id}/waive`, { stopsFurtherFees: true });
    expect(await other.on('2028-01-01')).toEqual([0, 250_000]);
  });
});

describe('payments and credits', () => {
  it('leave a partly credited invoice open for the rest, and share out its tax to the cent', async () => {
    const { issue, credit, office, owner, site } = await billingAgency();
    const invoice = await issue({
      lines: [{ description: 'Work', quantity: 1, unitCents: 10_000 }],
      taxPercent: 8.875,
    });

    expect(await credit(invoice, 3333)).toMatchObject({
      status: 'open',
      balanceCents: 7555,
      creditNotes: [{ number: 'CN-1001' }],
    });
    expect(await office.post(`invoices/${invoice.id}/credits`, { amountCents: 7556, reason: 'Too much' })).toBe(
      '400 amountTooHigh',
    );
    await credit(invoice, 3333);
    expect(await credit(invoice, 4222)).toMatchObject({ status: 'credited', balanceCents: 0 });

    expect((await site.rows('creditNotes')).reduce((sum, { taxCents }) => sum + taxCents, 0)).toBe(888);
    const text = await pdfText((await owner.get('/api/credit-notes/CN-1001/pdf')).rawPayload);
    for (const part of ['Credit note', 'CN-1001', 'INV-1001', 'A mistake', '$30.61', '$2.72', '$33.33'])
      expect(text).toContain(part);
  });

  it('keep the balance exact when a payment is recorded, reversed and recorded again', async () => {
    const { issue, pay, post, office, owner } = await billingAgency();
    const invoice = await issue();

    const { status, transfers } = await post(`invoices/${invoice.id}/payments`, {
      amountCents: 250_000,
      paidOn: '2027-03-01',
      note: 'Or Ben?',
    });
    expect(status).toBe('paid');
    expect(await post(`transfers/${transfers[0].id}/reverse`)).toMatchObject({ status: 'open', balanceCents: 250_000 });
    expect(await office.post(`transfers/${transfers[0].id}/reverse`)).toBe('409 notReversible');
    await pay(invoice, 250_000);

    expect(await readAs(owner, '/api/invoices/INV-1001')).toMatchObject({
      status: 'paid',
      balanceCents: 0,
      transfers: [{ state: 'reversed', note: '' }, { state: 'done' }],
    });
    const trail = await office.read(`audit?apiLevel=11&subjectId=${invoice.id}`);
    expect(trail.map(({ words }) => words.title).reverse()).toEqual([
      'Invoice drafted',
      'Invoice issued',
      'Payment recorded',
      'Payment reversed',
      'Payment recorded',
    ]);
    expect(trail[0]).toMatchObject({
      actorName: 'Max Example',
      label: 'INV-1001',
      words: { change: '$2,500.00', page: `/office/invoices/${invoice.id}` },
    });
  });

  it('keep an overpayment as owed back, until it is refunded', async () => {
    const { issue, pay, office, owner, current } = await billingAgency();
    const invoice = await issue();
    const refund = (amountCents) => office.post(`invoices/${invoice.id}/refunds`, { amountCents });

    expect(await pay(invoice, 260_000)).toMatchObject({ status: 'paid', balanceCents: -10_000 });
    expect(await readAs(owner, '/api/billing')).toEqual({
      dueCents: 0,
      overdueCents: 0,
      owedBackCents: 10_000,
      paidCents: 260_000,
    });
    expect(await office.read('inbox?apiLevel=11')).toMatchObject([{ badge: { text: 'Owed back' } }]);

    expect([await refund(10_001), await refund(10_000), await refund(1)]).toEqual([
      '400 amountTooHigh',
      '200',
      '400 amountTooHigh',
    ]);
    expect(await current(invoice)).toMatchObject({ status: 'paid', balanceCents: 0, paidCents: 250_000 });
    expect(await office.read('inbox?apiLevel=11')).toEqual([]);
  });

  it('are recorded once for a repeated key, and not over what another founder has just recorded', async () => {
    const { issue, office, current } = await billingAgency();
    const invoice = await issue();
    const payment = { amountCents: 1000, paidOn: '2027-03-01', version: invoice.version };
    const send = (key) => office.post(`invoices/${invoice.id}/payments`, payment, { 'idempotency-key': key });

    expect([await send('one'), await send('one'), await send('two')]).toEqual(['200', '200', '409 editConflict']);
    expect((await current(invoice)).paidCents).toBe(1000);
  });

  it.each([
    ['2027-03-03', 'dayInFuture'],
    ['0227-03-01', 'dayInPast'],
    ['2027-02-30', 'invalidDay'],
    ['01.03.2027', 'invalidDay'],
  ])('refuse the day %s', async (paidOn, problem) => {
    const { issue, founder } = await billingAgency();
    const { id } = await issue();

    expect(
      (await founder.post(`/api/staff/invoices/${id}/payments`, { amountCents: 1, paidOn })).json().fields,
    ).toEqual({ paidOn: problem });
  });
});

describe('reminders', () => {
  async function mailedOn(agency, day, instances = [agency.site]) {
    agency.setDay(day);
    await Promise.all(instances.map(runJobs));
    return (await agency.takeMail()).filter(({ to }) => to === ana.email).map(({ body }) => body.heading);
  }

  it('go three days before the due day, the day after it, and with each fee', async () => {
    const agency = await dueInJanuary();
    const sent = {};

    for (let day = '2027-01-26'; day <= '2027-04-03'; day = addDays(day, 1)) {
      const headings = await mailedOn(agency, day);
      if (headings.length > 0) sent[day] = headings;
    }

    expect(sent).toEqual({
      '2027-01-28': ['Reminder: invoice INV-1001 is due soon'],
      '2027-02-01': ['Invoice INV-1001 is overdue'],
      '2027-03-01': ['A late fee has been added to invoice INV-1001'],
      '2027-04-01': ['A late fee has been added to invoice INV-1001'],
    });
  });

  it('are only the latest after three months off, also on two instances, and each fee counts once', async () => {
    const agency = await dueInJanuary();
    const instances = [agency.site, await createTestApp({ database: agency.site.database })];

    expect(await mailedOn(agency, '2027-05-05', instances)).toEqual(['A late fee has been added to invoice INV-1001']);
    expect(await mailedOn(agency, '2027-05-06', instances)).toEqual([]);
    expect(await agency.on('2027-05-06')).toEqual([11_250, 261_250]);
  });

  it('stop with the payment, which also drops one that still waits', async () => {
    const agency = await dueInJanuary();
    agency.setDay('2027-02-01');
    await runJobs(agency.site);

    await agency.pay(agency.invoice, 250_000);

    expect(await mailedOn(agency, '2027-06-01')).toEqual(['We have received your payment for invoice INV-1001']);
  });
});

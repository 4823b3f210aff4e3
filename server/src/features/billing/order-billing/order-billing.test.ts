import { describe, expect, it } from 'vitest';
import { pdfText } from '../../../testing/pdf-text.ts';
import { priced, shopOrder } from '../../../testing/sample-requests.ts';
import { readAs, runJobs } from '../../../testing/test-company.ts';
import { ana, outcome } from '../../../testing/visitor.ts';
import { billingAgency, sampleLines } from '../testing/billing-agency.ts';

const order = 'ORD-1002';

/** With a second website, which is pending. */
async function withPendingOrder(tier = 'standard') {
  const agency = await billingAgency();
  const { owner, office, post, takeMail, sendOffer } = agency;
  await owner.post('/orders', { ...shopOrder, ...priced(tier), title: 'Blog' });
  await takeMail();

  return {
    ...agency,
    confirm: (body) => office.post(`orders/${order}/confirm`, body),
    move: (status) => office.patch(`orders/${order}`, { status }),
    deliver: (orderNumber = order) => post(`orders/${orderNumber}/deliveries`, { title: 'Done', isFinal: true }),
    sums: async (orderNumber = order) =>
      (await agency.invoicesOn(orderNumber)).map(({ kind, status, totalCents }) => `${kind} ${status} ${totalCents}`),

    async agreeChange(unitCents, changes = {}) {
      const lines = [{ description: 'More', quantity: 1, unitCents }];
      const { id } = await sendOffer({ email: ana.email, orderNumber: order, lines, ...changes });
      expect(outcome(await owner.post(`/api/offers/${id}/accept`, { name: 'Ana' }))).toBe('200');
    },
  };
}

describe('confirming an order', () => {
  it('issues half as the deposit, with its tax, and leaves the order pending with its days', async () => {
    const { confirm, sums, owner, takeHeadings, office, pay, invoicesOn, setDay } = await withPendingOrder();
    const waitsFor = async () => (await office.read('inbox?apiLevel=11'))[0].waitsFor;

    expect(await confirm({ startsOn: '2027-03-15', endsOn: '2027-03-01' })).toBe('400 invalidInput');
    expect(await confirm({ startsOn: '2027-03-15', endsOn: '2027-04-30', taxPercent: 20 })).toBe('200');

    expect(await confirm()).toBe('409 orderConfirmed');
    expect(await sums()).toEqual(['deposit open 300000']);
    expect(await readAs(owner, `/orders/${order}`)).toMatchObject({
      status: 'pending',
      plannedStartOn: '2027-03-15',
      plannedEndOn: '2027-04-30',
    });
    expect(await pdfText((await owner.get('/api/invoices/INV-1001/pdf')).rawPayload)).toContain(
      'due before work starts',
    );
    expect(await takeHeadings()).toEqual([
      'ana@example.com: Invoice INV-1001',
      'ana@example.com: We have confirmed order ORD-1002',
      'bea@example.com: Invoice INV-1001',
      'tom@example.com: We have confirmed order ORD-1002',
    ]);

    expect(await waitsFor()).toBe('deposit');
    // An earlier office would say that its price has been sent.
    expect(await office.read('inbox')).toMatchObject([{ kind: 'order', awaitsClient: false }]);
    await pay((await invoicesOn(order))[0], 300_000);
    expect(await waitsFor()).toBe('start');
    setDay('2027-03-15');
    expect(await waitsFor()).toBeNull();
  });

  it("needs a premium order's price first, fixes it, and bills $14,250.51 as $7,125.26 and $7,125.25", async () => {
    const { confirm, move, deliver, sums, office } = await withPendingOrder('premium');
    expect(await confirm()).toBe('409 priceNotAgreed');
    await office.patch(`orders/${order}`, { amount: 14_250.51 });

    await confirm();

    expect(await office.patch(`orders/${order}`, { amount: 15_000 })).toBe('409 priceNotOpen');
    expect(await move('inProgress')).toBe('200');
    await deliver();
    expect(await sums()).toEqual(['deposit open 712526', 'balance draft 712525']);
  });

  it('changes nothing when the PDF fails', async () => {
    const { withBrokenPdfs, confirm, sums, owner, takeMail } = await withPendingOrder();

    expect(await withBrokenPdfs(confirm)).toBe('503 pdfFailed');

    expect([await sums(), await takeMail(), (await readAs(owner, `/orders/${order}`)).confirmedAt]).toEqual([
      [],
      [],
      null,
    ]);
  });

  it('lets a deposit be overdue, but never charges a fee on it', async () => {
    const { confirm, invoicesOn, setDay } = await withPendingOrder();
    await confirm();

    setDay('2027-09-01');

    expect(await invoicesOn(order)).toMatchObject([
      { dueOn: '2027-03-31', daysUntilDue: -154, lateFeeCents: 0, nextLateFee: null },
    ]);
  });

  it('gives support no deposit', async () => {
    const { owner, office, invoicesOn } = await billingAgency();
    await owner.post('/orders', { category: 'support', ...priced('hours10'), title: 'Online shop (ORD-1001)' });

    expect(await office.post(`orders/${order}/confirm`)).toBe('200');
    expect(await invoicesOn(order)).toEqual([]);
  });
});

describe('the balance', () => {
  it('is the price and the accepted changes less the uncredited deposit, with the tax of the deposit, drafted once', async () => {
    const { confirm, move, deliver, agreeChange, sendOffer, credit, invoicesOn, sums, office } =
      await withPendingOrder();
    await confirm({ taxPercent: 10 });
    await move('inProgress');
    await agreeChange(40_000);
    await sendOffer({ email: ana.email, orderNumber: order });
    await credit((await invoicesOn(order))[0], 11_000);

    await deliver();
    await deliver();
    await move('completed');

    const [, balance] = await invoicesOn(order);
    expect(balance.lines.map(({ amountCents }) => amountCents)).toEqual([500_000, 40_000, -240_000]);
    expect(await sums()).toEqual(['deposit open 275000', 'balance draft 330000']);
    expect(await office.post(`orders/${order}/balance`)).toBe('409 nothingToBill');
  });

  it('follows a later credit on the deposit, unless a founder has changed its lines', async () => {
    const { confirm, move, credit, invoicesOn, sums, office } = await withPendingOrder();
    await confirm();
    await move('inProgress');
    await move('completed');
    const [deposit, balance] = await invoicesOn(order);

    await credit(deposit, 10_000);
    expect(await sums()).toEqual(['deposit open 250000', 'balance draft 260000']);

    await office.patch(`invoices/${balance.id}`, { lines: sampleLines });
    await credit(deposit, 10_000);
    expect(await sums()).toEqual(['deposit open 250000', 'balance draft 250000']);
  });

  it('leaves a change that is accepted later, or has another tax, an invoice of its own', async () => {
    const { confirm, move, deliver, agreeChange, sums } = await withPendingOrder();
    await confirm();
    await move('inProgress');

    await agreeChange(10_000, { taxPercent: 20 });
    await deliver();
    await agreeChange(40_000);

    expect(await sums()).toEqual([
      'deposit open 250000',
      'change draft 12000',
      'balance draft 250000',
      'change draft 40000',
    ]);
  });

  it('is the whole price without a deposit, which plain Complete drafts only by hand', async () => {
    const { move, deliver, agreeChange, sums, office } = await withPendingOrder();
    await deliver('ORD-1001');
    expect(await sums('ORD-1001')).toEqual(['balance draft 500000']);

    await move('inProgress');
    await agreeChange(40_000);
    await move('completed');
    expect(await sums()).toEqual(['change draft 40000']);

    expect(await office.read(`orders/${order}/billing`)).toMatchObject({
      changesCents: 40_000,
      unbilledCents: 500_000,
    });
    await office.post(`orders/${order}/balance`);
    expect(await sums()).toEqual(['change draft 40000', 'balance draft 500000']);
  });
});

describe('a mistake', () => {
  it('in a deposit is credited and drafted again, and the balance takes off the new one, with its tax', async () => {
    const { confirm, move, deliver, credit, invoicesOn, sums, office, post } = await withPendingOrder();
    const draftAgain = () => office.post(`orders/${order}/deposit`);
    expect(await draftAgain()).toBe('409 noDepositToBill');
    await confirm();
    await move('inProgress');
    await deliver();
    expect(await draftAgain()).toBe('409 noDepositToBill');

    await credit((await invoicesOn(order))[0], 250_000);
    expect((await office.read(`orders/${order}/billing`)).lacksDeposit).toBe(true);
    expect([await draftAgain(), await draftAgain()]).toEqual(['200', '409 noDepositToBill']);
    const [, balance, deposit] = await invoicesOn(order);
    expect(await office.post(`invoices/${balance.id}/issue`)).toBe('409 depositIsDraft');

    await office.patch(`invoices/${deposit.id}`, { taxPercent: 20 });
    await post(`invoices/${deposit.id}/issue`);
    expect(await sums()).toEqual(['deposit credited 250000', 'balance draft 300000', 'deposit open 300000']);
  });

  it('in a deposit needs no new one once the whole price is invoiced', async () => {
    const { confirm, move, credit, invoicesOn, office, post } = await withPendingOrder();
    await confirm();
    await credit((await invoicesOn(order))[0], 250_000);
    await move('inProgress');

    await post(`invoices/${(await post(`orders/${order}/balance`)).id}/issue`);

    expect(await office.post(`orders/${order}/deposit`)).toBe('409 noDepositToBill');
  });

  it('in making a final delivery is undone with its draft, and the real one drafts the balance', async () => {
    const { confirm, move, deliver, agreeChange, sums, office } = await withPendingOrder();
    await confirm();
    await move('inProgress');

    await office.remove(`deliveries/${(await deliver()).id}`);
    expect(await sums()).toEqual(['deposit open 250000']);

    await agreeChange(40_000);
    await deliver();
    await office.remove(`deliveries/${(await deliver()).id}`);
    expect(await sums()).toEqual(['deposit open 250000', 'balance draft 290000']);
  });

  it('in making a final delivery leaves an issued balance the only one', async () => {
    const { move, deliver, agreeChange, invoicesOn, sums, office, post } = await withPendingOrder();
    await move('inProgress');
    const mistaken = await deliver();
    await post(`invoices/${(await invoicesOn(order))[0].id}/issue`);

    await office.remove(`deliveries/${mistaken.id}`);
    await agreeChange(40_000);
    await deliver();

    expect(await sums()).toEqual(['balance open 500000', 'change draft 40000']);
  });
});

describe('cancelling', () => {
  it.each(['a founder', 'the client'])(
    'before the start, by %s, credits the deposit, and what was paid is owed back',
    async (who) => {
      const { confirm, move, owner, pay, invoicesOn, takeMail, sendOffer, office } = await withPendingOrder();
      await confirm();
      await pay((await invoicesOn(order))[0], 100_000);
      const change = await sendOffer({ email: ana.email, orderNumber: order });

      await (who === 'a founder' ? move('cancelled') : owner.post(`/api/orders/${order}/cancel`));

      expect(await invoicesOn(order)).toMatchObject([
        { status: 'credited', balanceCents: -100_000, creditNotes: [{ amountCents: 250_000 }] },
      ]);
      expect((await office.read(`offers/${change.id}`)).status).toBe('withdrawn');
      const { body } = (await takeMail()).find(({ attachments }) => attachments?.[0].name === 'CN-1001.pdf');
      expect(body.paragraphs).toContain('We owe you $1,000.00 back.');
    },
  );

  it('stands when the credit note cannot be printed, which then comes once', async () => {
    const { withBrokenPdfs, confirm, move, sums, site } = await withPendingOrder();
    await confirm();

    expect(await withBrokenPdfs(() => move('cancelled'))).toBe('200');
    expect(await sums()).toEqual(['deposit open 250000']);

    await Promise.all([runJobs(site), runJobs(site)]);
    expect(await site.rows('creditNotes')).toMatchObject([{ number: 1001, amountCents: 250_000 }]);
    expect(await site.rows('billingFiles')).toHaveLength(2);
  });

  it('after the start leaves the deposit to a founder', async () => {
    const { confirm, move, sums, site } = await withPendingOrder();
    await confirm();
    await move('inProgress');

    await move('cancelled');
    await runJobs(site);

    expect(await sums()).toEqual(['deposit open 250000']);
  });
});

import { describe, expect, it } from 'vitest';
import { pdfText } from '../../../testing/pdf-text.ts';
import { readAs } from '../../../testing/test-company.ts';
import { outcome } from '../../../testing/visitor.ts';
import { retainerAgency } from '../testing/retainer-agency.ts';

async function running() {
  const agency = await retainerAgency();
  await agency.startRetainer('2027-03-10');
  const change = async (action, body = undefined) =>
    outcome(await agency.owner.post(`/api/retainers/ORD-1002/${action}`, body));
  return { ...agency, change };
}

describe("a retainer's month", () => {
  it('is drafted as it begins, without a deposit, and shows its hours before any job has run', async () => {
    const { owner, technical, log, setDay, invoicesOn } = await running();
    await log(150);

    expect(await invoicesOn('ORD-1002')).toMatchObject([
      { kind: 'retainer', status: 'draft', totalCents: 90_000, subject: 'Support, March 10, 2027 to April 9, 2027' },
    ]);
    expect(await readAs(owner, '/api/invoices')).toEqual([]);
    expect(await readAs(technical, '/api/retainers')).toMatchObject([
      { orderNumber: 'ORD-1002', periodStart: '2027-03-10', includedMinutes: 600, usedMinutes: 150, endsOn: null },
    ]);

    setDay('2027-04-10');
    expect(await readAs(owner, '/api/retainers')).toMatchObject([{ periodStart: '2027-04-10', usedMinutes: 0 }]);
  });

  it("begins at midnight in the agency's zone", async () => {
    const { setTime, retainer } = await running();

    setTime('2027-04-10T03:59:59.000Z');
    expect((await retainer()).periodStart).toBe('2027-03-10');
    setTime('2027-04-10T04:00:00.000Z');
    expect((await retainer()).periodStart).toBe('2027-04-10');
  });

  it('states the extra hours so that a client can check them, without the notes', async () => {
    const { log, reach, invoicesOn, issueDrafts, billing, technical, owner } = await running();
    await log(690, { note: 'Closed the hole in the login' });
    await reach('2027-04-10');
    await issueDrafts();

    const { lines } = await readAs(billing, '/api/invoices/INV-1002');
    expect(lines).toEqual([
      {
        description: 'Support for Online shop: 10 hours a month, April 10, 2027 to May 9, 2027',
        quantity: 1,
        unitCents: 90_000,
        amountCents: 90_000,
      },
      {
        description:
          'Extra hours, March 10, 2027 to April 9, 2027: 11 hr 30 min used, 10 hr included\n1 hr 30 min at $90.00 an hour',
        quantity: 1.5,
        unitCents: 9000,
        amountCents: 13_500,
      },
    ]);

    await reach('2027-05-10');
    const invoicesFor = async (member) =>
      (await readAs(member, '/api/retainers/ORD-1002')).months.map(({ invoice }) => invoice?.number ?? null);
    expect(await invoicesOn('ORD-1002')).toHaveLength(3);
    expect(await invoicesFor(owner)).toEqual([null, 'INV-1002', 'INV-1001']);
    expect(await invoicesFor(technical)).toEqual([null, null, null]);
  });

  it("is worded in the client's language, which its PDF can print", async () => {
    const { owner, founder, log, reach, issueDrafts } = await running();
    const months = [
      ['es', '2027-04-10', /Horas adicionales del 10 de marzo.*1 h 40 min a 90,00/],
      ['de', '2027-05-10', /Zusätzliche Stunden, 10. April.*1 Std. 40 Min. zu 90,00/],
      ['bg', '2027-06-10', /Допълнителни часове от 10 май.*1 ч 40 мин по 90,00/],
    ];

    for (const [language, day, words] of months) {
      await owner.patch('/api/account', { language });
      await log(700);
      await reach(day);
      const { id, refusal } = (await issueDrafts()).at(-1);
      expect(refusal).toBeNull();
      const { rawPayload } = await founder.get(`/api/staff/invoices/${id}/pdf`);
      expect(await pdfText(rawPayload)).toMatch(words);
    }
  });

  it('has the price and the tax of its offer, and its extra hours that rate', async () => {
    const { owner, office, sendOffer, setDay, log, reach, invoicesOn, billed, companyId } = await retainerAgency();
    const lines = [{ description: 'Care', quantity: 1, unitCents: 77_777 }];
    const wish = { email: 'ana@example.com', companyId, category: 'support', tier: 'hours5', lines, taxPercent: 19 };
    await owner.post(`/api/offers/${(await sendOffer(wish)).id}/accept`, { name: 'Ana' });
    setDay('2027-03-10');
    await office.patch('orders/ORD-1002', { status: 'inProgress' });
    await log(390);
    await reach('2027-04-10');

    // 90 of its 300 minutes.
    expect(await billed()).toEqual([[777.77], [777.77, 233.33]]);
    expect((await invoicesOn('ORD-1002')).map(({ totalCents }) => totalCents)).toEqual([92_555, 120_321]);
  });

  it('passes a new tax on to the later months, and still follows its time', async () => {
    const { office, log, invoicesOn, issueDrafts, reach, billed } = await running();
    const { id } = await log(700);
    await reach('2027-05-10');
    await office.patch(`invoices/${(await invoicesOn('ORD-1002'))[1].id}`, { taxPercent: 8.875 });
    await office.patch(`time/${id}`, { minutes: 690 });
    await issueDrafts();
    await reach('2027-06-10');

    expect((await invoicesOn('ORD-1002')).map(({ taxPercent }) => taxPercent)).toEqual([0, 8.875, 8.875, 8.875]);
    expect((await billed())[1]).toEqual([900, 135]);
  });

  it('is not drafted again once a founder has discarded it, and neither are its extra hours', async () => {
    const { office, log, reach, invoicesOn, billed } = await running();
    await log(690);
    await reach('2027-04-10');
    await office.remove(`invoices/${(await invoicesOn('ORD-1002'))[1].id}`);
    await reach('2027-04-11');
    await reach('2027-05-10');

    expect(await billed()).toEqual([[900], [900]]);
  });

  it('tells those who see the work once at 80% and once at 100%', async () => {
    const { office, log, reach, takeHeadings } = await running();
    const toldOf = (percent) =>
      ['ana', 'tom'].map((name) => `${name}@example.com: ${percent}% of this month’s hours on ORD-1002 are used`);

    await log(479);
    await log(500, { cover: 'goodwill' });
    expect(await takeHeadings()).toEqual([]);
    const { id } = await log(1);
    expect(await takeHeadings()).toEqual(toldOf(80));

    await office.remove(`time/${id}`);
    await log(60);
    expect(await takeHeadings()).toEqual([]);
    await log(61);
    await log(30);
    expect(await takeHeadings()).toEqual(toldOf(100));

    await reach('2027-04-10');
    await log(700);
    expect(await takeHeadings()).toEqual(toldOf(100));
  });
});

describe('changing the tier', () => {
  it("starts with the next month at the catalogue's price of that day, and can be taken back", async () => {
    const { site, change, retainer, reach, billed, takeHeadings } = await running();

    expect(await change('tier', { tier: 'hours20', priceCents: 150_000 })).toBe('409 priceChanged');
    expect(await change('tier', { tier: 'emergency' })).toBe('400 invalidInput');
    await change('tier', { tier: 'hours5' });
    await change('tier', { tier: 'hours10' });
    expect((await retainer()).next).toBeNull();

    await takeHeadings();
    await Promise.all([change('tier', { tier: 'hours20' }), change('tier', { tier: 'hours20' })]);
    expect(await takeHeadings()).toEqual(
      ['ana', 'hello'].map((name) => `${name}@example.com: The tier of the retainer ORD-1002 from April 10, 2027`),
    );
    expect(await retainer()).toMatchObject({ includedMinutes: 600, next: { tier: 'hours20', priceCents: 160_000 } });

    site.settings.site.prices = { ...site.settings.site.prices, hours20: 1700 };
    await reach('2027-04-10');
    await reach('2027-05-10');
    expect(await retainer()).toMatchObject({ includedMinutes: 1200, next: null });
    expect(await billed()).toEqual([[900], [1600], [1600]]);
  });

  it('never reaches into a month that began while no job ran', async () => {
    const { setDay, change, reach, billed } = await running();
    setDay('2027-04-10');
    await change('tier', { tier: 'hours5' });
    await reach('2027-05-10');

    expect(await billed()).toEqual([[900], [900], [500]]);
  });
});

describe('ending a retainer', () => {
  it('takes effect with its next month, and can be undone until then', async () => {
    const { office, change, retainer, reach, setDay, billed, takeHeadings } = await running();

    await change('end');
    await change('end');
    expect(await retainer()).toMatchObject({ endsOn: '2027-04-09', renewsOn: null, hasEnded: false });
    expect(await takeHeadings()).toHaveLength(2);
    expect(await change('tier', { tier: 'hours5' })).toBe('409 retainerEnding');

    await reach('2027-04-09');
    expect(await change('resume')).toBe('200');
    await reach('2027-04-10');
    expect(await office.post('retainers/ORD-1002/end')).toBe('200');

    setDay('2027-05-10');
    expect(await change('resume')).toBe('409 retainerEnded');
    await takeHeadings();
    await reach('2027-08-01');
    expect(await office.read('orders/ORD-1002')).toMatchObject({ status: 'completed', warrantyUntil: null });
    expect(await billed()).toEqual([[900], [900]]);
    expect(await takeHeadings()).toHaveLength(2);
  });

  it.each(['completed', 'cancelled'])('is at once when the order is %s, and drafts the extra hours', async (status) => {
    const { office, log, setDay, reach, billed, retainer, change } = await running();
    await log(690);
    setDay('2027-04-12');
    await office.patch('orders/ORD-1002', { status });
    expect(await billed()).toEqual([[900], [900, 135]]);

    await reach('2027-06-01');
    await log(620);
    expect(await billed()).toEqual([[900], [900, 135], [30]]);
    expect(await retainer()).toMatchObject({ endsOn: '2027-04-12', hasEnded: true, usedMinutes: 620 });
    expect(await change('end')).toBe('409 retainerEnded');
  });

  it('is not possible for an order that is no retainer', async () => {
    const { owner, orderSupport } = await retainerAgency();
    await orderSupport('hours5');

    for (const number of ['ORD-1001', 'ORD-1002', 'nothing']) {
      expect(outcome(await owner.post(`/api/retainers/${number}/end`))).toBe('404 notFound');
    }
  });
});

describe("the office's lists", () => {
  it('page through the running retainers, and name the included support that ends within 30 days', async () => {
    const { office, startRetainer, setDay, readInPages } = await retainerAgency();
    await office.patch('orders/ORD-1001', { status: 'completed' });
    const { supportUntil } = await office.read('orders/ORD-1001');
    const daysBefore = (days) => new Date(Date.parse(supportUntil) - days * 86_400_000).toISOString().slice(0, 10);

    setDay(daysBefore(31));
    expect(await office.read('ending-support')).toEqual([]);
    setDay(daysBefore(30));
    expect(await readInPages('ending-support?')).toMatchObject([{ orderNumber: 'ORD-1001', hasRetainer: false }]);

    for (const tier of ['hours5', 'hours10', 'hours20']) await startRetainer(supportUntil, tier);
    expect(await office.read('ending-support')).toMatchObject([{ supportUntil, hasRetainer: true }]);
    expect((await readInPages('retainers?')).map(({ includedMinutes }) => includedMinutes)).toEqual([1200, 600, 300]);

    setDay(daysBefore(-1));
    expect(await office.read('ending-support')).toEqual([]);
  });
});

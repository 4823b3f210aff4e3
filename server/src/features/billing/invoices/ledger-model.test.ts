import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { addDays } from '../../../platform/time/calendar-days.ts';
import { dayMs } from '../../../platform/time/clock.ts';
import { billingAgency } from '../testing/billing-agency.ts';

/** Walks the calendar a day at a time, and shares no code with the ledger. */
function modelOf({ lines, taxThousandths, dueOn, payments, credits }, today) {
  const halfUp = (amount, divisor) => Math.floor((2 * amount + divisor) / (2 * divisor));
  const subtotal = lines.reduce((sum, { thousandths, unitCents }) => sum + halfUp(thousandths * unitCents, 1000), 0);
  const total = subtotal + halfUp(subtotal * taxThousandths, 100_000);
  const sumUpTo = (records, day) =>
    records.filter((each) => each.day <= day).reduce((sum, { cents }) => sum + cents, 0);

  const received = payments.filter(({ cents }) => cents > 0);
  let fees = 0;
  const due = new Date(dueOn);
  for (let time = due.getTime() + dayMs; time < Date.parse(today); time += dayMs) {
    const date = new Date(time);
    const isLastOfMonth = new Date(time + dayMs).getUTCDate() === 1;
    const endsMonth = date.getUTCDate() === due.getUTCDate() || (isLastOfMonth && date.getUTCDate() < due.getUTCDate());
    const day = date.toISOString().slice(0, 10);
    if (endsMonth) fees += halfUp(Math.max(0, total - sumUpTo(received, day) - sumUpTo(credits, day)) * 15, 1000);
  }

  const credited = sumUpTo(credits, today);
  const lateFeeCents = credited === total ? 0 : fees;
  const balanceCents = total + lateFeeCents - credited - sumUpTo(payments, today);
  const settled = credited === total ? 'credited' : 'paid';
  return { totalCents: total, lateFeeCents, balanceCents, status: balanceCents > 0 ? 'open' : settled };
}

describe('any invoice', () => {
  const line = fc.record({
    thousandths: fc.integer({ min: 500, max: 40_000 }),
    unitCents: fc.integer({ min: 1, max: 500_000 }),
  });
  const step = fc.record({
    kind: fc.constantFrom('pay', 'pay', 'credit', 'reverse', 'refund', 'wait'),
    daysOn: fc.integer({ min: 0, max: 45 }),
    daysBack: fc.integer({ min: 0, max: 40 }),
    percent: fc.oneof(fc.integer({ min: 1, max: 120 }), fc.constant(100)),
  });
  const history = fc.record({
    lines: fc.array(line, { minLength: 1, maxLength: 4 }),
    taxThousandths: fc.oneof(fc.constant(0), fc.integer({ min: 0, max: 27_000 })),
    // Many fall due at the end of a month, and some in a leap year.
    issuedOn: fc.oneof(
      fc.constantFrom('2027-12-30', '2027-12-31', '2028-01-01', '2027-05-01'),
      fc.nat(400).map((days) => addDays('2027-01-01', days)),
    ),
    steps: fc.array(step, { minLength: 3, maxLength: 9 }),
  });

  it('has the balance of a simple model after every payment, credit, reversal, refund and day', async () => {
    const { issue, pay, credit, post, current, setDay, office, site } = await billingAgency();
    const seen = new Set();

    async function apply({ kind, daysBack, percent }, invoice, books, today) {
      const { totalCents, balanceCents } = modelOf(books, today);
      const share = (cents) => Math.ceil((cents * Math.min(percent, 100)) / 100);
      const uncredited = totalCents - books.credits.reduce((sum, { cents }) => sum + cents, 0);

      if (kind === 'pay') {
        const payment = { cents: Math.ceil((totalCents * percent) / 100), day: addDays(today, -daysBack) };
        books.payments.push({ ...payment, id: (await pay(invoice, payment.cents, payment.day)).transfers.at(-1).id });
      } else if (kind === 'credit' && uncredited > 0) {
        books.credits.push({ cents: share(uncredited), day: today });
        await credit(invoice, share(uncredited));
      } else if (kind === 'reverse' && books.payments.length > 0) {
        await post(`transfers/${books.payments.shift().id}/reverse`);
      } else if (kind === 'refund' && balanceCents < 0) {
        const { transfers } = await post(`invoices/${invoice.id}/refunds`, { amountCents: share(-balanceCents) });
        books.payments.push({ cents: -share(-balanceCents), day: today, id: transfers.at(-1).id });
      }
    }

    const property = fc.asyncProperty(history, async ({ lines, taxThousandths, issuedOn, steps }) => {
      setDay(issuedOn);
      await site.database.deleteFrom('writeCounts').execute();
      const invoice = await issue({
        lines: lines.map(({ thousandths, unitCents }) => ({
          description: 'Work',
          quantity: thousandths / 1000,
          unitCents,
        })),
        taxPercent: taxThousandths / 1000,
      });
      const books = { lines, taxThousandths, dueOn: addDays(issuedOn, 30), payments: [], credits: [] };

      let today = issuedOn;
      for (const each of steps) {
        today = addDays(today, each.daysOn);
        setDay(today);
        await apply(each, invoice, books, today);

        const expected = modelOf(books, today);
        expect(await current(invoice)).toMatchObject(expected);
        // The list filters by what is stored.
        expect(await office.read(`invoices?status=${expected.status}&search=${invoice.number}`)).toHaveLength(1);
        seen.add(`${expected.status} ${Math.sign(expected.balanceCents)} ${expected.lateFeeCents > 0}`);
      }
    });
    await fc.assert(property, { seed: 20270131, numRuns: 40 });

    expect([...seen]).toEqual(
      expect.arrayContaining(['open 1 true', 'open 1 false', 'paid -1 true', 'paid 0 false', 'credited 0 false']),
    );
  }, 120_000);
});

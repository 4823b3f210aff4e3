import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { readAs } from '../../../testing/test-company.ts';
import { billingAgency } from '../testing/billing-agency.ts';

const lineOf = (unitCents, description = 'Work') => ({ lines: [{ description, quantity: 1, unitCents }] });

/** On 2027-04-10: one invoice is 69 days overdue, one is not yet due, one is overpaid, and one is a draft. */
async function withSomeHistory() {
  const agency = await billingAgency();
  const { issue, pay, credit, draft, setDay, post, site } = agency;
  const ben = await readAs(await site.signedInClient('ben'), '/api/company');

  setDay('2027-01-01');
  const late = await issue();
  setDay('2027-03-10');
  await pay(late, 100_000);
  const overpaid = await issue({ companyId: ben.id, ...lineOf(50_000, '=HYPERLINK("x")') });
  await pay(overpaid, 50_000);
  setDay('2027-04-10');
  await credit(overpaid, 5000);
  await post(`transfers/${(await pay(late, 777)).transfers[1].id}/reverse`);
  await issue(lineOf(30_000));
  await draft(lineOf(1000));
  return agency;
}

describe('the money overview', () => {
  it('tells what is outstanding, overdue by age, received and owed by whom', async () => {
    const { office } = await withSomeHistory();

    const overview = await office.read('money');

    expect(overview).toMatchObject({
      outstanding: { cents: 186_000, count: 2 },
      overdue: { cents: 156_000, count: 1, longestDays: 69 },
      overdueByAge: [{ cents: 0 }, { cents: 0 }, { fromDays: 61, cents: 156_000 }, { cents: 0 }],
      owedBack: { cents: 5000, count: 1 },
      drafts: { cents: 1000, count: 1 },
      clients: [
        { dueCents: 186_000, overdueCents: 156_000 },
        { dueCents: 0, owedBackCents: 5000 },
      ],
    });
    expect(overview.received).toHaveLength(12);
    expect(overview.received.slice(-2)).toEqual([
      { month: '2027-03', cents: 150_000, count: 2 },
      { month: '2027-04', cents: 0, count: 0 },
    ]);
  });

  it('lists, filters and pages the invoices, and pages the inbox through them', async () => {
    const { office, readInPages } = await withSomeHistory();
    const numbers = (invoices) => invoices.map(({ number }) => number);

    expect(numbers(await readInPages('invoices?'))).toEqual([null, 'INV-1003', 'INV-1002', 'INV-1001']);
    expect(numbers(await office.read('invoices?status=attention'))).toEqual([null, 'INV-1002', 'INV-1001']);
    expect(numbers(await office.read('invoices?search=hyperlink'))).toEqual(['INV-1002']);

    const inbox = await office.read('inbox?apiLevel=11');
    expect(inbox.map(({ badge }) => badge.text).sort()).toEqual(['Draft', 'Overdue', 'Owed back']);
    expect(await office.read(`inbox?apiLevel=11&before=${inbox[0].cursor}`)).toEqual(inbox.slice(1));
  });
});

describe("the accountant's exports", () => {
  const rowsOf = async (founder, path, delimiter = ',') =>
    parse((await founder.get(`/api/staff/exports/${path}`)).body, { bom: true, columns: true, delimiter });

  it('list the invoices and credit notes of a range of days, with text as text', async () => {
    const { founder } = await withSomeHistory();

    expect(await rowsOf(founder, 'invoices.csv?from=2027-03-10&to=2027-04-10')).toMatchObject([
      { Number: 'INV-1002', For: `'=HYPERLINK("x")`, Total: '500.00', Balance: '-50.00', Status: 'Paid' },
      { Number: 'INV-1003', Total: '300.00', Status: 'Open' },
      { Number: 'CN-1001', Type: 'Credit note', Total: '-50.00', 'Corrects invoice': 'INV-1002' },
    ]);
    expect(await rowsOf(founder, 'invoices.csv?to=2027-01-01&separator=semicolon&language=de', ';')).toMatchObject([
      { Nummer: 'INV-1001', Gesamt: '2500,00', Verzugszinsen: '60,00' },
    ]);
    expect((await founder.get('/api/staff/exports/invoices.csv?from=2027-05-01&to=2027-04-01')).json().fields).toEqual({
      to: 'endsBeforeStart',
    });
  });

  it('list the payments so that their amounts add up to what has come in', async () => {
    const { founder } = await withSomeHistory();

    const rows = await rowsOf(founder, 'payments.csv');

    expect(
      rows.map((row) => `${row.Date} ${row.Invoice} ${row.Amount} ${row['Not counted']} ${row.Status}`).sort(),
    ).toEqual([
      '2027-03-10 INV-1001 1000.00  Done',
      '2027-03-10 INV-1002 500.00  Done',
      '2027-04-10 INV-1001 0.00 7.77 Reversed',
    ]);
    expect(await rowsOf(founder, 'payments.csv?from=2027-03-11')).toHaveLength(1);
  });
});

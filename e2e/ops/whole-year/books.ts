import { expect } from '../../support/places.ts';

const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);
const cents = (dollars) => Math.round(Number(dollars) * 100);

/** Its rows, by the names of the columns. */
async function readExport(office, name) {
  const text = (await office.download(`exports/${name}.csv?from=2027-01-01&to=2027-12-31`)).toString();
  const cellsOf = (line) => line.split(/,(?=(?:[^"]*"[^"]*")*[^"]*$)/).map((cell) => cell.replaceAll('"', ''));
  const [columns, ...rows] = text.trim().split('\r\n').map(cellsOf);
  return rows.map((row) => Object.fromEntries(columns.map((column, index) => [column, row[index]])));
}

const byNumber = (rows) => rows.toSorted(([one], [other]) => one.localeCompare(other));

/** The clients' and the office's calls show the same invoices, and the same credit notes. */
export async function expectInvoicesInCalls({ office, clients }, books) {
  const ofClients = (await Promise.all(clients.map((client) => client.get('/api/invoices')))).flat();

  for (const invoices of [ofClients, await office.get('invoices')]) {
    const rows = invoices.map(
      ({ number, issuedOn, totalCents, lateFeeCents, creditedCents, paidCents, balanceCents }) => [
        number,
        issuedOn,
        totalCents,
        lateFeeCents,
        creditedCents,
        paidCents,
        balanceCents,
      ],
    );
    const credits = invoices.flatMap((invoice) =>
      invoice.creditNotes.map(({ number, issuedOn, amountCents }) => [number, issuedOn, amountCents, invoice.number]),
    );
    expect(byNumber(rows)).toEqual(books.invoices);
    expect(byNumber(credits)).toEqual(books.creditNotes);
  }
}

export async function expectExports(office, books) {
  const documents = await readExport(office, 'invoices');
  const [invoices, credits] = ['INV', 'CN'].map((kind) => documents.filter((row) => row.Number.startsWith(kind)));
  const amountsOf = (row) => ['Total', 'Late fees', 'Credited', 'Paid', 'Balance'].map((column) => cents(row[column]));
  expect(invoices.map((row) => [row.Number, row.Date, ...amountsOf(row)])).toEqual(books.invoices);
  expect(credits.map((row) => [row.Number, row.Date, -cents(row.Total), row['Corrects invoice']])).toEqual(
    books.creditNotes,
  );
  expect(sum(documents.map((row) => cents(row.Tax)))).toBe(books.taxCents);

  const transfers = await readExport(office, 'payments');
  const total = (column, isWanted) => sum(transfers.filter(isWanted).map((row) => cents(row[column])));
  for (const [number, , , , , paidCents] of books.invoices) {
    expect(
      total('Amount', (row) => row.Invoice === number),
      number,
    ).toBe(paidCents);
  }
  for (const [month, received] of Object.entries(books.received)) {
    expect(
      total('Amount', (row) => row.Date.startsWith(month)),
      month,
    ).toBe(received);
  }

  const column = (name) => sum(documents.map((row) => cents(row[name])));
  const owed = column('Total') + column('Late fees') - total('Amount', () => true);
  expect(owed).toBe(books.outstandingCents - books.owedBackCents);
}

export async function expectMoneyTab(office, books) {
  const money = await office.get('money');
  expect(money).toMatchObject({
    outstanding: { cents: books.outstandingCents },
    overdue: { cents: books.outstandingCents },
    owedBack: { cents: books.owedBackCents },
    drafts: { count: 0 },
    retainers: { count: 0 },
  });
  expect(Object.fromEntries(money.received.map(({ month, cents }) => [month, cents]))).toEqual(books.received);
}

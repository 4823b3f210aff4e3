import { randomUUID } from 'node:crypto';
import type { InvoiceKind } from '@brace/contract';
import { invoiceNumbers, offerNumbers } from '../features/billing/records/document-numbers.ts';
import { pricedColumns } from '../features/billing/records/priced-lines.ts';
import type { Database } from '../platform/database/open-database.ts';
import { searchText } from '../platform/search/search-text.ts';
import { addDays, addMonths } from '../platform/time/calendar-days.ts';
import { insertClients, insertRows, sampleClient, sampleOrder, takeNumbers } from './seed-orders.ts';

const retainerMonths = 8;
/** A deposit and a balance for the website, and then the retainer's months. */
const invoicesPerClient = 2 + retainerMonths;
const daysOfHistory = 5 * 365;
const amountCents = 125_000;
const priced = pricedColumns([{ description: 'Work as agreed', quantity: 1, unitCents: amountCents }], 0);

const noonOf = (day: string) => `${day}T12:00:00.000Z`;

/**
 * Adds five years of settled business, with a client for each ten invoices. Each has accepted an offer and the delivery
 * of a website, has had a retainer with logged time, and has paid everything. Nobody is mailed, and no PDF is made.
 */
export function seedSettledInvoices(database: Database, count: number, now = new Date()): Promise<void> {
  const clientCount = count / invoicesPerClient;
  const latestStart = addMonths(now.toISOString().slice(0, 10), -retainerMonths - 2);

  return database.transaction().execute(async (transaction) => {
    const firstOrder = await takeNumbers(transaction, 'orders', clientCount * 2);
    const histories = Array.from({ length: clientCount }, (_, index) => {
      const daysEarlier = Math.floor(((clientCount - index - 1) / clientCount) * daysOfHistory);
      return historyOf(firstOrder + index * 2, addDays(latestStart, -daysEarlier));
    });

    await insertClients(
      transaction,
      histories.map(({ client }) => client),
    );
    await storeProjects(transaction, histories);
    await storeInvoices(
      transaction,
      histories.flatMap(({ bills, months }) => [...bills, ...months]),
    );
    await storeRetainers(transaction, histories);
  });
}

type History = ReturnType<typeof historyOf>;
type Bill = History['bills'][number];

function historyOf(number: number, orderedOn: string) {
  const deliveredOn = addMonths(orderedOn, 1);
  const client = sampleClient(number, noonOf(orderedOn));
  const website = {
    ...sampleOrder(number, client.id, noonOf(orderedOn), 'completed'),
    ...({ category: 'web-dev', tier: 'basic', supportUntil: addDays(deliveredOn, 30) } as const),
  };
  const retainer = {
    ...sampleOrder(number + 1, client.id, noonOf(deliveredOn), 'completed'),
    ...({ category: 'support', tier: 'hours5', siteId: website.id } as const),
  };

  const billFor = (order: typeof website | typeof retainer, kind: InvoiceKind, day: string) => {
    return { id: randomUUID(), fileId: randomUUID(), client, order, kind, day };
  };
  const bills = [billFor(website, 'deposit', orderedOn), billFor(website, 'balance', deliveredOn)];
  const months = Array.from({ length: retainerMonths }, (_, month) =>
    billFor(retainer, 'retainer', addMonths(deliveredOn, month)),
  );
  return { client, website, retainer, orderedOn, deliveredOn, bills, months, offerId: randomUUID() };
}

async function storeProjects(transaction: Database, histories: History[]): Promise<void> {
  const firstOffer = await takeNumbers(transaction, 'offers', histories.length);
  const orders = histories.flatMap(({ website, retainer }) => [website, retainer]);
  const files = histories.map(({ offerId }) => ({ id: offerId, name: 'offer.pdf', size: 0 }));
  const offers = histories.map((history, index) => acceptedOffer(firstOffer + index, history));

  await insertRows(transaction, 'orders', orders);
  await insertRows(transaction, 'billingFiles', files);
  await insertRows(transaction, 'offers', offers);
  await insertRows(transaction, 'deliveries', histories.map(acceptedDelivery));
}

function acceptedOffer(number: number, { client, website, orderedOn, offerId }: History) {
  const { email, emailKey, firstName, lastName, language, companyId } = client;
  const { category, tier, title } = website;
  return {
    id: offerId,
    fileId: offerId,
    number,
    companyId,
    orderId: website.id,
    isChangeRequest: 0,
    email,
    emailKey,
    firstName,
    lastName,
    language,
    companyName: '',
    category,
    tier,
    title,
    scope: 'Five pages.',
    terms: '[]',
    supportDays: 30,
    ...priced,
    status: 'accepted',
    sentOn: orderedOn,
    validUntil: addDays(orderedOn, 14),
    closedAt: noonOf(orderedOn),
    searchText: searchText(offerNumbers.format(number), title, firstName, lastName, email),
  } as const;
}

function acceptedDelivery({ website, deliveredOn }: History) {
  return {
    id: randomUUID(),
    orderId: website.id,
    position: 0,
    title: 'The website',
    text: '',
    link: '',
    isFinal: 1,
    deliveredAt: noonOf(deliveredOn),
    deliveredBy: 'Max',
    acceptBy: addDays(deliveredOn, 7),
    status: 'accepted',
    acceptanceWay: 'client',
    acceptedAt: noonOf(deliveredOn),
    acceptedOn: deliveredOn,
  } as const;
}

async function storeInvoices(transaction: Database, unsorted: Bill[]): Promise<void> {
  const bills = unsorted.toSorted((first, second) => first.day.localeCompare(second.day));
  const issued = transaction.selectFrom('invoices').select(({ fn }) => fn.max<number | null>('number').as('last'));
  const firstNumber = ((await issued.executeTakeFirst())?.last ?? 1000) + 1;
  const firstPosition = await takeNumbers(transaction, 'invoicePositions', bills.length);
  const files = bills.map(({ fileId }) => ({ id: fileId, name: 'invoice.pdf', size: 0 }));
  const invoices = bills.map((bill, index) => paidInvoice(bill, firstNumber + index, firstPosition + index));

  await insertRows(transaction, 'billingFiles', files);
  await insertRows(transaction, 'invoices', invoices);
  await insertRows(transaction, 'transfers', bills.map(paymentOf));
}

function paidInvoice({ id, fileId, client, order, kind, day }: Bill, number: number, position: number) {
  const name = `${client.firstName} ${client.lastName}`;
  const party = JSON.stringify({ name, address: '', country: '', taxId: '' });
  return {
    id,
    fileId,
    number,
    position,
    kind,
    status: 'paid',
    companyId: client.companyId,
    orderId: order.id,
    subject: order.title,
    language: client.language,
    note: '',
    issuer: party,
    recipient: party,
    ...priced,
    issuedOn: day,
    dueOn: addDays(day, 14),
    createdAt: noonOf(day),
    searchText: searchText(invoiceNumbers.format(number), order.title, name),
  } as const;
}

function paymentOf({ id: invoiceId, day }: Bill) {
  const paid = { amountCents, paidOn: addDays(day, 7), method: 'manual', state: 'done' } as const;
  return { id: randomUUID(), invoiceId, position: 0, kind: 'payment', ...paid } as const;
}

async function storeRetainers(transaction: Database, histories: History[]): Promise<void> {
  const retainers = histories.map(({ retainer, deliveredOn }) => ({
    orderId: retainer.id,
    endsOn: addDays(addMonths(deliveredOn, retainerMonths), -1),
  }));
  const terms = { tier: 'hours5', priceCents: amountCents, includedMinutes: 300 } as const;
  const months = histories.flatMap(({ months: bills }) =>
    bills.map(({ id, order, day }, position) => ({
      orderId: order.id,
      position,
      startsOn: day,
      invoiceId: id,
      ...terms,
    })),
  );

  const firstEntry = await takeNumbers(transaction, 'timeEntries', months.length);
  const work = { minutes: 90, note: 'Updates', cover: 'retainer', authorName: 'Max', isDrafted: 1 } as const;
  const entries = histories
    .flatMap(({ months: bills }) => bills)
    .map(({ client, order, day }, index) => ({
      id: randomUUID(),
      position: firstEntry + index,
      companyId: client.companyId,
      orderId: order.id,
      retainerId: order.id,
      workedOn: day,
      ...work,
    }));

  await insertRows(transaction, 'retainers', retainers);
  await insertRows(transaction, 'retainerMonths', months);
  await insertRows(transaction, 'timeEntries', entries);
}

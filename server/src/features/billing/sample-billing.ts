import type { NewOffer, StaffOrder } from '@brace/contract';
import type { Database } from '../../platform/database/open-database.ts';
import type { Demo } from '../../platform/feature.ts';
import type { Account } from '../../platform/records/account.ts';
import { fullName } from '../../platform/records/account.ts';
import { todayOf } from '../../platform/records/moment.ts';
import { addDays } from '../../platform/time/calendar-days.ts';
import type { Attachment } from '../../platform/uploads/stored-uploads.ts';
import { uploadKey } from '../../platform/uploads/stored-uploads.ts';
import { anyOrder, sampleProject, toCents } from '../orders/index.ts';
import type { PrintingAct } from './documents/printing-writer.ts';
import { makePdf, recordPdf } from './documents/printing-writer.ts';
import type { Sheet } from './documents/sheet.ts';
import { draftInvoice } from './invoices/drafts.ts';
import { issueInvoice } from './invoices/issue-invoice.ts';
import type { InvoiceRecord } from './invoices/read-invoices.ts';
import { readInvoice } from './invoices/read-invoices.ts';
import { creditInvoice } from './invoices/reductions.ts';
import { recordPayment } from './invoices/transfers.ts';
import { acceptOffer } from './offers/accept-offer.ts';
import { sendOffer } from './offers/make-offer.ts';
import { draftBalance, draftBalanceOnce } from './order-billing/balance.ts';
import { draftDeposit } from './order-billing/deposit.ts';

type Client = 'baker' | 'hotelier';

/** Days before the demo's first start. */
interface Days {
  issued: number;
  paid?: number;
}

interface Sample extends Days {
  client: Client;
  description: string;
  dollars: number;
  /** If not all of it. */
  paidDollars?: number;
  credit?: { dollars: number; reason: string };
}

const samples: Sample[] = [
  { client: 'baker', description: 'Първи сайт на пекарната', dollars: 4100, issued: 372, paid: 358 },
  { client: 'hotelier', description: 'Neue Hotel-Website', dollars: 5200, issued: 345, paid: 330 },
  { client: 'hotelier', description: 'Fotos und Zimmerkatalog', dollars: 6800, issued: 312, paid: 300 },
  { client: 'baker', description: 'Лого и фирмен стил', dollars: 3400, issued: 284, paid: 270 },
  { client: 'hotelier', description: 'Anbindung des Buchungssystems', dollars: 7900, issued: 255, paid: 240 },
  { client: 'baker', description: 'Тест за сигурност на стария сайт', dollars: 6100, issued: 222, paid: 210 },
  { client: 'baker', description: 'Онлайн поръчки на торти', dollars: 8800, issued: 196, paid: 180 },
  {
    client: 'hotelier',
    description: 'Umzug auf einen neuen Server',
    dollars: 4700,
    issued: 161,
    paid: 150,
    credit: { dollars: 200, reason: 'Zwei Stunden wurden doppelt berechnet.' },
  },
  { client: 'hotelier', description: 'Gutschein-Shop', dollars: 9600, issued: 133, paid: 120 },
  { client: 'baker', description: 'Снимки и меню за сезона', dollars: 7300, issued: 101, paid: 90 },
  {
    client: 'hotelier',
    description: 'Übersetzung ins Englische',
    dollars: 2500,
    issued: 93,
    paid: 24,
    paidDollars: 1000,
  },
  { client: 'baker', description: 'Хостинг за една година', dollars: 1600, issued: 27 },
];

const sampleChange = {
  title: 'A page for job openings',
  scope: 'A list of openings that you edit yourselves, with a form for applications.',
  lines: [{ description: 'Design and development, in hours', quantity: 8, unitCents: 9000 }],
};

const sampleSequel = {
  tier: 'basic',
  title: 'A site for the summer camp',
  scope: 'Five pages with the dates, the prices and a form for signing up.',
  lines: [
    { description: 'Design', quantity: 1, unitCents: 90_000 },
    { description: 'Development', quantity: 1, unitCents: 190_000 },
  ],
} satisfies Partial<NewOffer>;

const sampleOffer: Omit<NewOffer, 'validUntil'> = {
  email: 'lead@example.com',
  firstName: 'Sample',
  lastName: 'Lead',
  companyName: 'Example Bikes',
  language: 'en',
  category: 'web-dev',
  tier: 'standard',
  title: 'A site with bookings for the workshop',
  scope: 'Eight pages, and a calendar in which your customers book a repair.\nYou provide the texts and the photos.',
  lines: [
    { description: 'Design', quantity: 1, unitCents: 180_000 },
    { description: 'Development', quantity: 1, unitCents: 360_000 },
    { description: 'Training, in hours', quantity: 2.5, unitCents: 9000 },
  ],
};

/** The demo is filled in one transaction before anybody calls, so its PDFs are simply made inside it. */
function printingAct(
  transaction: Database,
  { hoursAgo, settings, files }: Demo,
  daysAgo: number,
): PrintingAct<Account> {
  async function print(sheet: Sheet): Promise<Attachment> {
    const pdf = await makePdf(settings, sheet);
    await files.write(uploadKey(pdf.id), pdf.content);
    return recordPdf(transaction, pdf);
  }
  return { ...hoursAgo(daysAgo * 24), settings, print };
}

/** Issues a sample's draft, and credits and pays it if the sample says so. */
export async function settleSample(transaction: Database, demo: Demo, id: string, sample: Days & Partial<Sample>) {
  const { issued, paid, paidDollars, credit } = sample;
  const at = (daysAgo: number) => printingAct(transaction, demo, daysAgo);
  const current = () => readInvoice(transaction, id, at(issued));

  await issueInvoice(transaction, await current(), at(issued));
  if (credit) {
    await creditInvoice(
      transaction,
      await current(),
      { ...credit, amountCents: toCents(credit.dollars) },
      at(issued - 1),
    );
  }
  if (paid === undefined) return;

  const invoice = await current();
  const amountCents = paidDollars ? toCents(paidDollars) : invoice.balanceCents;
  await recordPayment(transaction, invoice, { amountCents, paidOn: todayOf(at(paid)), note: '' }, at(paid));
}

/** A year of invoices, the demo's orders with theirs, and open offers to a stranger and to the demo's client. */
export async function storeSampleBilling(transaction: Database, demo: Demo): Promise<void> {
  const at = (daysAgo: number) => printingAct(transaction, demo, daysAgo);

  async function settle(draft: InvoiceRecord | undefined, sample: Days): Promise<void> {
    if (draft) await settleSample(transaction, demo, draft.id, sample);
  }

  async function bill(sample: Sample): Promise<void> {
    const lines = [{ description: sample.description, quantity: 1, unitCents: toCents(sample.dollars) }];
    const { companyId } = demo[sample.client];
    await settle(await draftInvoice(transaction, { companyId, lines }, at(sample.issued)), sample);
  }

  async function billDeposit(order: StaffOrder, days: Days): Promise<void> {
    await settle(await draftDeposit(transaction, order, { taxPercent: 0, language: 'en' }, at(days.issued)), days);
  }

  const shop = await anyOrder(transaction, 'ORD-1001');
  const test = await anyOrder(transaction, 'ORD-1002');
  const website = await sampleProject(transaction);

  // By their days, so that the numbers rise with them.
  for (const sample of samples.filter(({ issued }) => issued > 74)) await bill(sample);
  await billDeposit(shop, { issued: 74, paid: 72 });
  await billDeposit(website, { issued: 41, paid: 40 });
  await settle(await draftBalance(transaction, shop, at(33)), { issued: 33, paid: 0 });
  for (const sample of samples.filter(({ issued }) => issued <= 74)) await bill(sample);
  await billDeposit(test, { issued: 8 });

  const validUntil = addDays(todayOf(at(0)), 21);
  const { email, firstName, lastName, companyId } = demo.client;
  const owner = { email, firstName, lastName, companyName: '' };
  const changeRequest = { ...sampleOffer, ...owner, ...sampleChange, orderNumber: website.orderNumber, validUntil };
  const change = await sendOffer(transaction, changeRequest, at(7));
  await acceptOffer(transaction, change, { name: fullName(demo.client) }, { ...at(6), actor: demo.client });
  await sendOffer(transaction, { ...sampleOffer, validUntil }, at(3));
  await sendOffer(transaction, { ...sampleOffer, ...owner, ...sampleSequel, companyId, validUntil }, at(2));
  await draftBalanceOnce(transaction, website.id, at(0));

  // The samples' past is made up, so nobody is reminded of it.
  await transaction
    .updateTable('invoices')
    .set({ remindedOn: todayOf(at(0)) })
    .execute();
}

import type { MoneyOverview } from '@brace/contract';
import { moneyOverview } from '@brace/contract';
import { sql } from 'kysely';
import type { Database } from '../../../platform/database/open-database.ts';
import type { Routes } from '../../../platform/feature.ts';
import type { Moment } from '../../../platform/records/moment.ts';
import { momentOf, todayOf } from '../../../platform/records/moment.ts';
import { addMonths } from '../../../platform/time/calendar-days.ts';
import { countedCents } from '../invoices/ledger.ts';
import { summaryOf, unsettled } from '../invoices/list-invoices.ts';
import type { InvoiceRecord } from '../invoices/read-invoices.ts';
import { allInvoices, isOverdue, readInvoices } from '../invoices/read-invoices.ts';
import { readBilledCompanies } from '../records/billed-companies.ts';
import { totalOf } from '../records/priced-lines.ts';

const ages = [
  { fromDays: 1, toDays: 30 },
  { fromDays: 31, toDays: 60 },
  { fromDays: 61, toDays: 90 },
  { fromDays: 91, toDays: null },
];

const monthsShown = 12;

const daysOverdue = ({ daysUntilDue }: InvoiceRecord) => -(daysUntilDue ?? 0);

function tally(invoices: InvoiceRecord[]) {
  return { cents: invoices.reduce((sum, { balanceCents }) => sum + Math.abs(balanceCents), 0), count: invoices.length };
}

async function receivedByMonth(database: Database, today: string): Promise<MoneyOverview['received']> {
  const firstDay = addMonths(`${today.slice(0, 7)}-01`, 1 - monthsShown);
  // Spelt as in the index, from which the database then adds them up in one pass.
  const paidIn = sql<string>`substr(paid_on, 1, 7)`;
  const sums = await database
    .selectFrom('transfers')
    .select([paidIn.as('month'), 'kind', 'state'])
    .select(({ fn }) => [fn.sum<number>('amountCents').as('amountCents'), fn.countAll<number>().as('count')])
    .where(paidIn, '>=', firstDay.slice(0, 7))
    .groupBy([paidIn, 'kind', 'state'])
    .execute();
  const counted = sums.map((sum) => ({ ...sum, amountCents: countedCents(sum) }));

  return Array.from({ length: monthsShown }, (_, index) => {
    const month = addMonths(firstDay, index).slice(0, 7);
    const own = counted.filter((sum) => sum.month === month);
    const payments = own.find(({ amountCents }) => amountCents > 0);
    return { month, cents: totalOf(own), count: payments?.count ?? 0 };
  });
}

async function monthlyFees(database: Database): Promise<MoneyOverview['retainers']> {
  const { cents, count } = await database
    .selectFrom('orders')
    .select(({ fn }) => [fn.sum<number | null>('amountCents').as('cents'), fn.countAll<number>().as('count')])
    .where((where) => where.and({ category: 'support', status: 'inProgress' }))
    .executeTakeFirstOrThrow();
  return { cents: cents ?? 0, count };
}

async function debtsByClient(database: Database, issued: InvoiceRecord[]): Promise<MoneyOverview['clients']> {
  const companyIds = [...new Set(issued.map(({ companyId }) => companyId))];
  const companyOf = await readBilledCompanies(database, issued);

  const clients = companyIds.map((companyId) => {
    const { clientId, party } = companyOf(companyId);
    return {
      companyId,
      clientId,
      name: party.name,
      ...summaryOf(issued.filter((each) => each.companyId === companyId)),
    };
  });
  return clients.sort((first, second) => second.dueCents - first.dueCents || first.name.localeCompare(second.name));
}

async function readMoneyOverview(database: Database, moment: Moment): Promise<MoneyOverview> {
  const today = todayOf(moment);
  const invoices = await readInvoices(database, unsettled(database, allInvoices(database)), moment);
  const issued = invoices.filter(({ status }) => status !== 'draft');
  const overdue = issued.filter(isOverdue);

  return {
    today,
    outstanding: tally(issued.filter(({ status }) => status === 'open')),
    overdue: { ...tally(overdue), longestDays: Math.max(0, ...overdue.map(daysOverdue)) },
    overdueByAge: ages.map(({ fromDays, toDays }) => {
      const ofAge = overdue.filter(
        (each) => daysOverdue(each) >= fromDays && daysOverdue(each) <= (toDays ?? Infinity),
      );
      return { fromDays, toDays, ...tally(ofAge) };
    }),
    owedBack: tally(issued.filter(({ balanceCents }) => balanceCents < 0)),
    drafts: tally(invoices.filter(({ status }) => status === 'draft')),
    retainers: await monthlyFees(database),
    received: await receivedByMonth(database, today),
    clients: await debtsByClient(database, issued),
  };
}

export const moneyRoutes: Routes = async (app, dependencies) => {
  const schema = {
    summary: 'Tell what is outstanding, overdue and received, and who owes what',
    response: { 200: moneyOverview },
  };

  app.get('/api/staff/money', { schema }, () => readMoneyOverview(dependencies.database, momentOf(dependencies)));
};

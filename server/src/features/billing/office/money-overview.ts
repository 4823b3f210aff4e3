import type { MoneyOverview } from '@brace/contract';
import { moneyOverview } from '@brace/contract';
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
  const transfers = await database.selectFrom('transfers').selectAll().where('paidOn', '>=', firstDay).execute();

  return Array.from({ length: monthsShown }, (_, index) => {
    const month = addMonths(firstDay, index).slice(0, 7);
    const amounts = transfers.filter(({ paidOn }) => paidOn.startsWith(month)).map(countedCents);
    const cents = amounts.reduce((sum, amount) => sum + amount, 0);
    return { month, cents, count: amounts.filter((amount) => amount > 0).length };
  });
}

async function monthlyFees(database: Database): Promise<MoneyOverview['retainers']> {
  const running = await database
    .selectFrom('orders')
    .select('amountCents')
    .where((where) => where.and({ category: 'support', status: 'inProgress' }))
    .execute();
  return { cents: totalOf(running), count: running.length };
}

async function debtsByClient(database: Database, issued: InvoiceRecord[]): Promise<MoneyOverview['clients']> {
  const companyIds = [...new Set(issued.map(({ companyId }) => companyId))];
  const companyOf = await readBilledCompanies(database, companyIds);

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
  const invoices = await readInvoices(database, unsettled(allInvoices(database)), moment);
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

import type { StaffOrder, TestOverview, WaitingOnTest } from '@brace/contract';
import { roleHas } from '@brace/contract';
import { nameOfCompany } from '../../identity/companies/company-details.ts';
import type { Database } from '../../platform/database/open-database.ts';
import type { Dependencies } from '../../platform/dependencies.ts';
import type { Account } from '../../platform/records/account.ts';
import { orderIdsOf, toOrder } from '../orders/index.ts';
import { countFindings, findingMessages, findingsSeenBy } from './findings/read-findings.ts';
import { hasTwoStep, mayReadFindings, requiresTwoStep, testRowOf } from './records/test-access.ts';
import { reportsOf, toReport } from './reports/issued-reports.ts';
import { retestsOf } from './retests/retests.ts';

export async function overviewOf(
  { database, settings }: Dependencies,
  order: StaffOrder,
  reader: Account,
): Promise<TestOverview> {
  const { companyId } = order.client;
  const { allowedRetests, erasedAt, erasedBy } = await testRowOf(database, order.id);
  const reports = await reportsOf(database, order.id);
  const retests = await retestsOf(database, order.id);
  const mayRead = await mayReadFindings(database, companyId, reader);
  const letter = reports[0]?.letter;

  return {
    order,
    company: await nameOfCompany(database, companyId),
    counts: await countFindings(database, order.id),
    reports: reports.map((report) => toReport(settings, report)),
    tested: letter ? { from: letter.testedFrom, to: letter.testedTo } : null,
    retests: retests.map((retest) => (mayRead ? retest : { ...retest, message: '' })),
    retestsLeft: erasedAt || order.status === 'cancelled' ? 0 : allowedRetests - retests.length,
    requiresTwoStep: await requiresTwoStep(database, companyId),
    hasTwoStep: await hasTwoStep(database, reader),
    erasure: erasedAt ? { name: erasedBy, at: erasedAt } : null,
  };
}

/** Newest first. */
export function testsOf(database: Database, companyId: string) {
  return database
    .selectFrom('orders')
    .selectAll()
    .where((where) => where.and({ companyId, category: 'pentest' }))
    .orderBy('number', 'desc');
}

/** Open critical findings and unread answers. */
async function findingsThatWait(database: Database, reader: Account) {
  const own = findingsSeenBy(database, 'client').where('orderId', 'in', orderIdsOf(database, reader.companyId));
  const answered = findingMessages.unreadSubjects(database);
  const rows = await own
    .select(['orderId', 'number', 'title', 'severity', 'state'])
    .where((where) => where.and({ severity: 'critical', state: 'open' }).or('id', 'in', answered))
    .orderBy('number')
    .execute();
  const mayRead = await mayReadFindings(database, reader.companyId, reader);

  return rows.map(({ orderId, number, title, severity, state }) => ({
    orderId,
    kind: severity === 'critical' && state === 'open' ? ('critical' as const) : ('answer' as const),
    finding: { number: number ?? 0, title: mayRead ? title : '' },
  }));
}

/** Tests with a proposal, and those that cannot start for lack of rules. */
async function rulesThatWait(database: Database, companyId: string) {
  const rows = await database
    .selectFrom('orders')
    .leftJoin('ruleProposals as proposal', 'proposal.orderId', 'orders.id')
    .leftJoin('orderAuthorisations as confirmed', 'confirmed.orderId', 'orders.id')
    .select(['orders.id as orderId', 'proposal.id as proposalId'])
    .distinct()
    .where((where) => where.and({ companyId, category: 'pentest' }))
    .where('status', '!=', 'cancelled')
    .where((where) =>
      where('proposal.id', 'is not', null).or(where('status', '=', 'pending').and('confirmed.orderId', 'is', null)),
    )
    .execute();

  return rows.map(({ orderId, proposalId }) => ({
    orderId,
    kind: proposalId ? ('proposal' as const) : ('rules' as const),
    finding: null,
  }));
}

/** Critical findings come first. */
export async function waitingOnTests(database: Database, reader: Account): Promise<WaitingOnTest[]> {
  const tests = (await testsOf(database, reader.companyId).execute()).map(toOrder);
  if (tests.length === 0) return [];

  const rules = roleHas(reader.companyRole, 'owner') ? await rulesThatWait(database, reader.companyId) : [];
  const waiting = [...(await findingsThatWait(database, reader)), ...rules];
  return tests
    .flatMap((order) => waiting.filter(({ orderId }) => orderId === order.id).map((item) => ({ ...item, order })))
    .sort((first, second) => Number(second.kind === 'critical') - Number(first.kind === 'critical'));
}

import type { ReportPlan, ReportPlanChange, StaffOrder, StoredReportPlan } from '@brace/contract';
import type { Database } from '../../../platform/database/open-database.ts';
import { invalidFields } from '../../../platform/http/api-error.ts';
import type { Account } from '../../../platform/records/account.ts';
import type { Act } from '../../../platform/records/act.ts';
import { type Moment, todayOf } from '../../../platform/records/moment.ts';
import { refuseIfChanged } from '../../../platform/records/versions.ts';
import { dateIn } from '../../../platform/time/calendar-days.ts';
import { openDeliveryOf } from '../../deliveries/index.ts';
import { auditTest } from '../records/security-audit.ts';
import { guardFindings, lockStartedTest, saveTest, testRowOf } from '../records/test-access.ts';
import { openRetestOf } from '../retests/retests.ts';
import { versionsOf } from '../rules/read-rules.ts';
import { reportsOf } from './issued-reports.ts';

/** The days since the start that lie in the agreed windows. If none does, all the days since the start. */
async function likelyDays(database: Database, order: StaffOrder, moment: Moment) {
  const dayOf = (instant: string) => dateIn(new Date(instant), moment.site.timeZone);
  const today = todayOf(moment);
  const started = order.startedAt ? dayOf(order.startedAt) : today;

  const versions = await versionsOf(database, order.id);
  const edges = versions.flatMap(({ startsAt, endsAt }) => (startsAt && endsAt ? [startsAt, endsAt] : []));
  const agreed = edges.map(dayOf).sort();
  const [testedFrom = started] = [started, ...agreed.slice(0, 1)].sort().reverse();
  const [testedTo = today] = [today, ...agreed.slice(-1)].sort();
  return testedFrom <= testedTo ? { testedFrom, testedTo } : { testedFrom: started, testedTo: today };
}

/** The first report is the final delivery, and so is a later one if no delivery waits, as after an objection. */
async function isDelivery(database: Database, order: StaffOrder): Promise<boolean> {
  if (order.status !== 'inProgress') return false;
  const isFirst = (await reportsOf(database, order.id)).length === 0;
  return isFirst || !(await openDeliveryOf(database, order.id))?.isFinal;
}

export async function readPlan(database: Database, order: StaffOrder, moment: Moment): Promise<StoredReportPlan> {
  const { summary, testedFrom, testedTo, language, version } = await testRowOf(database, order.id);
  const likely = await likelyDays(database, order, moment);

  return {
    summary,
    testedFrom: testedFrom ?? likely.testedFrom,
    testedTo: testedTo ?? likely.testedTo,
    language: language ?? order.client.language,
    version,
    delivers: await isDelivery(database, order),
    finishesRetest: (await openRetestOf(database, order.id))?.hasVerdict === 1,
  };
}

/** Gives the plan with the changes. Only what is set here stops following the rules and the calendar. */
export async function savePlan(transaction: Database, order: StaffOrder, changes: Partial<ReportPlan>, act: Act) {
  const before = await readPlan(transaction, order, act);
  const plan = { ...before, ...changes };
  if (plan.testedTo < plan.testedFrom) throw invalidFields({ testedTo: 'endsBeforeStart' });
  if (plan.testedTo > todayOf(act)) throw invalidFields({ testedTo: 'dayInFuture' });

  await saveTest(transaction, order.id, { ...changes, version: before.version + 1 });
  return plan;
}

export async function prepareReport(
  transaction: Database,
  orderNumber: string,
  { version, ...changes }: ReportPlanChange,
  act: Act<Account>,
): Promise<void> {
  const { order, test } = await lockStartedTest(transaction, 'staff', orderNumber, act);
  await guardFindings(transaction, order, act.actor);
  refuseIfChanged(test, version);

  await savePlan(transaction, order, changes, act);
  await auditTest(transaction, 'reportPrepared', order, act);
}

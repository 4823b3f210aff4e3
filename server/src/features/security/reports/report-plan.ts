import type { ReportPlan, ReportPlanChange, RulesVersion, StaffOrder, StoredReportPlan } from '@brace/contract';
import { isTarget, splitTargets } from '@brace/contract';
import type { Database } from '../../../platform/database/open-database.ts';
import { invalidFields } from '../../../platform/http/api-error.ts';
import type { Account } from '../../../platform/records/account.ts';
import type { Act } from '../../../platform/records/act.ts';
import { type Moment, todayOf } from '../../../platform/records/moment.ts';
import { refuseIfChanged } from '../../../platform/records/versions.ts';
import { dateIn, daysBetween } from '../../../platform/time/calendar-days.ts';
import { openDeliveryOf } from '../../deliveries/index.ts';
import { auditTest } from '../records/security-audit.ts';
import { guardFindings, lockStartedTest, saveTest, testRowOf } from '../records/test-access.ts';
import { openRetestOf } from '../retests/retests.ts';
import { linesOf, versionsOf } from '../rules/read-rules.ts';
import { reportsOf } from './issued-reports.ts';

const earlierOf = (day: string, other: string) => (daysBetween(day, other) > 0 ? day : other);
const laterOf = (day: string, other: string) => (daysBetween(day, other) > 0 ? other : day);

/** The days since the start that lie in the agreed windows. If none does, all the days since the start. */
function likelyDays(order: StaffOrder, versions: RulesVersion[], moment: Moment) {
  const dayOf = (instant: string) => dateIn(new Date(instant), moment.site.timeZone);
  const today = todayOf(moment);
  const started = order.startedAt ? dayOf(order.startedAt) : today;

  const edges = versions.flatMap(({ startsAt, endsAt }) => (startsAt && endsAt ? [startsAt, endsAt] : []));
  const agreed = edges.map(dayOf).sort();
  const testedFrom = laterOf(started, agreed.at(0) ?? started);
  const testedTo = earlierOf(today, agreed.at(-1) ?? today);
  return testedFrom <= testedTo ? { testedFrom, testedTo } : { testedFrom: started, testedTo: today };
}

/** The first report is the final delivery, and so is a later one if no delivery waits, as after an objection. */
async function isDelivery(database: Database, order: StaffOrder): Promise<boolean> {
  if (order.status !== 'inProgress') return false;
  const isFirst = (await reportsOf(database, order.id)).length === 0;
  return isFirst || !(await openDeliveryOf(database, order.id))?.isFinal;
}

export async function readPlan(database: Database, order: StaffOrder, moment: Moment): Promise<StoredReportPlan> {
  const { summary, scope, testedFrom, testedTo, language, version } = await testRowOf(database, order.id);
  const versions = await versionsOf(database, order.id);
  const likely = likelyDays(order, versions, moment);
  // The authorisation call takes free text, which may hold a password, and anybody may come to read the letter.
  const targets = splitTargets(versions[0]?.targets ?? []).filter(isTarget);

  return {
    summary,
    scope: scope === null ? targets : linesOf(scope),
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
  if (plan.testedFrom < dateIn(new Date(order.createdAt), act.site.timeZone))
    throw invalidFields({ testedFrom: 'dayInPast' });
  if (plan.testedTo > todayOf(act)) throw invalidFields({ testedTo: 'dayInFuture' });

  await saveTest(transaction, order.id, { ...changes, scope: changes.scope?.join('\n'), version: before.version + 1 });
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

import type { Finding, LetterContent, ReportPlan, RulesVersion, StaffOrder } from '@brace/contract';
import { nameOfCompany } from '../../../identity/companies/company-details.ts';
import type { Database } from '../../../platform/database/open-database.ts';
import { type Account, fullName } from '../../../platform/records/account.ts';
import type { Act } from '../../../platform/records/act.ts';
import { todayOf } from '../../../platform/records/moment.ts';
import { titleIn } from '../../orders/index.ts';
import { countFindings, lastVerdictOf, listFindings } from '../findings/read-findings.ts';
import { versionsOf } from '../rules/read-rules.ts';
import { reportsOf } from './issued-reports.ts';

export type ReportedFinding = Omit<Finding, 'hasNews' | 'version'>;

/** All that a report and its letter are printed from. The letter gets only its own part. */
export interface ReportContent extends Pick<ReportPlan, 'summary' | 'language'> {
  letter: LetterContent;
  title: string;
  rules: RulesVersion[];
  findings: ReportedFinding[];
}

/** For the next version, as things stand. */
export async function gatherReport(
  database: Database,
  order: StaffOrder,
  { summary, scope, language, testedFrom, testedTo }: ReportPlan,
  act: Act<Account>,
): Promise<ReportContent> {
  const rules = await versionsOf(database, order.id);
  const published = await listFindings(database, 'client', order);
  const counts = await countFindings(database, order.id);
  const verdictDays = published.flatMap((finding) => lastVerdictOf(finding)?.on ?? []);

  return {
    summary,
    language,
    title: titleIn(language, order),
    rules,
    findings: published.map(({ hasNews: _hasNews, version: _version, ...finding }) => finding),
    letter: {
      agency: act.site.name,
      company: await nameOfCompany(database, order.client.companyId),
      orderNumber: order.orderNumber,
      version: (await reportsOf(database, order.id)).length + 1,
      issuedOn: todayOf(act),
      issuedBy: fullName(act.actor),
      targets: scope,
      testedFrom,
      testedTo,
      retestedOn: verdictDays.sort().at(-1) ?? null,
      counts: counts.map(({ readyForRetest, ...count }) => ({ ...count, open: count.open + readyForRetest })),
    },
  };
}

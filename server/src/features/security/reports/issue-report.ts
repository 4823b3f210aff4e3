import { randomBytes } from 'node:crypto';
import type { ReportPlanChange, StaffOrder } from '@brace/contract';
import type { Database } from '../../../platform/database/open-database.ts';
import type { Dependencies } from '../../../platform/dependencies.ts';
import { pageNotLive } from '../../../platform/http/api-error.ts';
import { type MadePdf, pdfFile } from '../../../platform/pdf/print-document.ts';
import type { Account } from '../../../platform/records/account.ts';
import type { Act } from '../../../platform/records/act.ts';
import { refuseIfChanged } from '../../../platform/records/versions.ts';
import { type DeliveryHooks, deliver } from '../../deliveries/index.ts';
import { auditTest } from '../records/security-audit.ts';
import { tellMembers } from '../records/security-mails.ts';
import { guardFindings, lockStartedTest, refuseIfCancelled, saveTest } from '../records/test-access.ts';
import { finishRetest } from '../retests/retests.ts';
import { wordsIn } from '../words/words.ts';
import { letterPage, letterUrlOf, reportsOf } from './issued-reports.ts';
import { printLetter } from './print-letter.ts';
import { printReport } from './print-report.ts';
import { gatherReport, type ReportContent } from './report-content.ts';
import { savePlan } from './report-plan.ts';

export type CodedReport = ReportContent & { code: string };
export type ReportPdfs = [report: MadePdf, letter: MadePdf];

/** Lower case, so that it can be typed from paper. */
export const newLetterCode = () => randomBytes(16).toString('hex');

export async function printBoth(
  needs: Pick<Dependencies, 'settings' | 'files'>,
  { code, ...content }: CodedReport,
): Promise<ReportPdfs> {
  const { orderNumber, version } = content.letter;
  // First, since it is quick and may be refused.
  const letter = await printLetter(needs.settings, content.language, content.letter, letterUrlOf(needs.settings, code));
  return [
    pdfFile(`${orderNumber}-report-v${version}`, await printReport(needs, content)),
    pdfFile(`${orderNumber}-letter-v${version}`, letter),
  ];
}

export async function recordReport(transaction: Database, orderId: string, report: CodedReport, pdfs: ReportPdfs) {
  const { code, letter } = report;
  const { version, targets, testedFrom, testedTo } = letter;
  const fileRow = (kind: 'report' | 'letter', { id, name, size }: MadePdf) => ({
    id,
    name,
    size,
    orderId,
    version,
    kind,
  });

  await transaction
    .insertInto('testReports')
    .values({ orderId, version, code, letter: JSON.stringify(letter) })
    .execute();
  await transaction
    .insertInto('testFiles')
    .values([fileRow('report', pdfs[0]), fileRow('letter', pdfs[1])])
    .execute();
  // Neither a re-test nor later rules change what was tested, or when.
  await saveTest(transaction, orderId, { scope: targets.join('\n'), testedFrom, testedTo });
}

/** The report is not attached, so that each of its downloads is guarded and recorded. */
async function deliverReport(transaction: Database, order: StaffOrder, report: CodedReport, act: Act<Account>) {
  const t = wordsIn(report.language);
  const words = { title: t('delivery.title', { version: report.letter.version }), text: t('delivery.text') };
  await deliver(transaction, order.id, { ...words, link: '', isFinal: true, attachments: [] }, act);
}

interface Issuing {
  code: string;
  pdfsOf(report: CodedReport): ReportPdfs;
  hooks: DeliveryHooks;
}

/** Gives its version. */
export async function issueReport(
  transaction: Database,
  orderNumber: string,
  { version: seen, ...changes }: ReportPlanChange,
  { code, pdfsOf, hooks }: Issuing,
  act: Act<Account>,
): Promise<number> {
  const { order } = await lockStartedTest(transaction, 'staff', orderNumber, act);
  await guardFindings(transaction, order, act.actor);
  refuseIfCancelled(order);
  if (!(await act.hasLivePage(letterPage))) throw pageNotLive(letterPage, 'mf-security');
  refuseIfChanged({ version: (await reportsOf(transaction, order.id)).length }, seen);

  const plan = await savePlan(transaction, order, changes, act);
  const report = { ...(await gatherReport(transaction, order, plan, act)), code };
  const { version } = report.letter;
  await recordReport(transaction, order.id, report, pdfsOf(report));
  await auditTest(transaction, 'reportIssued', order, act, { version });

  if (plan.finishesRetest) await finishRetest(transaction, order, act);
  if (plan.delivers) {
    await deliverReport(transaction, order, report, act);
    await hooks.afterFinal(transaction, order.id, act);
  } else {
    await tellMembers(transaction, 'reportIssued', order, act, { version });
  }
  return version;
}

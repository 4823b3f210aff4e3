import { type CheckedLetter, type LetterContent, letterContent, type Report } from '@brace/contract';
import type { Database } from '../../../platform/database/open-database.ts';
import { ApiError } from '../../../platform/http/api-error.ts';
import type { Account } from '../../../platform/records/account.ts';
import type { Act } from '../../../platform/records/act.ts';
import { publicSiteSettings, type Settings } from '../../../platform/settings/settings.ts';
import { auditTest } from '../records/security-audit.ts';
import { tellMembers } from '../records/security-mails.ts';
import { lockTest } from '../records/test-access.ts';

export const letterPage = '/letter';

export function letterUrlOf(settings: Settings, code: string): string {
  return `${publicSiteSettings(settings).url}${letterPage}?code=${code}`;
}

interface IssuedReport {
  version: number;
  code: string;
  letter: LetterContent;
  status: Report['letterStatus'];
}

/** Newest first. A letter stays replaced when the newer one is withdrawn, since it may be out of date all the same. */
export async function reportsOf(database: Database, orderId: string): Promise<IssuedReport[]> {
  const own = database.selectFrom('testReports').selectAll().where('orderId', '=', orderId);
  const rows = await own.orderBy('version', 'desc').execute();

  return rows.map((row) => {
    const standing = row === rows[0] ? 'current' : 'replaced';
    const letter = letterContent.parse(JSON.parse(row.letter));
    return { version: row.version, code: row.code, letter, status: row.withdrawnAt ? 'withdrawn' : standing };
  });
}

export function toReport(settings: Settings, { version, code, letter, status }: IssuedReport): Report {
  const { issuedOn, issuedBy } = letter;
  return { version, issuedOn, issuedBy, letterStatus: status, letterUrl: letterUrlOf(settings, code) };
}

const noSuchLetter = () => new ApiError(404, 'notFound', 'There is no such letter.');

/** Typed from paper or copied from a PDF, a code may come with capitals, spaces or a full stop. */
export async function checkLetter(database: Database, typedCode: string): Promise<CheckedLetter> {
  const code = typedCode.toLowerCase().replace(/[^a-z\d]/g, '');
  const named = database.selectFrom('testReports').select('orderId').where('code', '=', code);
  const { orderId } = await named.executeTakeFirstOrThrow(noSuchLetter);

  const found = (await reportsOf(database, orderId)).find((report) => report.code === code);
  if (!found) throw noSuchLetter();
  return { ...found.letter, status: found.status };
}

/** Without a version, the latest. A withdrawn letter is not handed out. */
export async function findPdf(database: Database, orderId: string, kind: 'report' | 'letter', version?: number) {
  const reports = await reportsOf(database, orderId);
  const wanted = reports.find((report) => report.version === (version ?? report.version));
  if (kind === 'letter' && wanted?.status === 'withdrawn') throw noSuchLetter();

  return database
    .selectFrom('testFiles')
    .selectAll()
    .where((where) => where.and({ orderId, kind, version: wanted?.version ?? 0 }))
    .executeTakeFirstOrThrow(() => new ApiError(404, 'notFound', `There is no such ${kind}.`));
}

/** Without a version, the latest. A repeat changes nothing. */
export async function withdrawLetter(
  transaction: Database,
  orderNumber: string,
  wanted: number | undefined,
  act: Act<Account>,
): Promise<void> {
  const order = await lockTest(transaction, 'staff', orderNumber, act);
  const found = (await reportsOf(transaction, order.id)).find(({ version }) => version === (wanted ?? version));
  if (!found) throw noSuchLetter();
  const { version, code, status } = found;
  if (status === 'withdrawn') return;

  await transaction
    .updateTable('testReports')
    .set({ withdrawnAt: act.now.toISOString() })
    .where('code', '=', code)
    .execute();
  await tellMembers(transaction, 'letterWithdrawn', order, act, { version });
  await auditTest(transaction, 'letterWithdrawn', order, act, { version });
}

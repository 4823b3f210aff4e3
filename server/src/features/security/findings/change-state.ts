import type { FindingChange, FindingEvent, FindingMove, FindingState, StaffOrder } from '@brace/contract';
import type { Updateable } from 'kysely';
import type { Database } from '../../../platform/database/open-database.ts';
import type { Tables } from '../../../platform/database/tables.ts';
import { ApiError, invalidFields } from '../../../platform/http/api-error.ts';
import { type Account, fullName } from '../../../platform/records/account.ts';
import type { Act } from '../../../platform/records/act.ts';
import { todayOf } from '../../../platform/records/moment.ts';
import { nextPosition } from '../../../platform/records/positions.ts';
import { nextVersion, refuseIfChanged } from '../../../platform/records/versions.ts';
import { dateIn } from '../../../platform/time/calendar-days.ts';
import { auditTest } from '../records/security-audit.ts';
import { tellMembers } from '../records/security-mails.ts';
import type { FindingRow } from '../records/security-rows.ts';
import { saveTest, testRowOf } from '../records/test-access.ts';
import { noteVerdict } from '../retests/retests.ts';
import { lockFinding } from './read-findings.ts';

export async function saveFinding(transaction: Database, id: string, changes: Updateable<Tables['findings']>) {
  await transaction
    .updateTable('findings')
    .set({ ...changes, version: nextVersion })
    .where('id', '=', id)
    .execute();
}

export function refuseIfDraft({ state }: FindingRow): void {
  if (state === 'draft') throw new ApiError(409, 'findingIsDraft', 'Publish the finding first.');
}

export function announceCritical(transaction: Database, order: StaffOrder, row: FindingRow, act: Act) {
  return tellMembers(transaction, 'critical', order, act, { finding: row.number, recordId: row.id });
}

/** A repeat changes nothing. */
export async function publishFinding(transaction: Database, id: string, seen: number | undefined, act: Act<Account>) {
  const { order, row } = await lockFinding(transaction, 'staff', id, act);
  if (row.state !== 'draft') return;
  refuseIfChanged(row, seen);

  const number = (await testRowOf(transaction, order.id)).lastNumber + 1;
  await saveTest(transaction, order.id, { lastNumber: number });
  await saveFinding(transaction, id, { number, state: 'open', publishedAt: act.now.toISOString() });

  if (row.severity === 'critical') await announceCritical(transaction, order, { ...row, number }, act);
  await auditTest(transaction, 'findingPublished', order, act, { finding: number });
}

async function recordEvent(
  transaction: Database,
  subjectId: string,
  { kind, note, on }: Omit<FindingEvent, 'name'>,
  { actor }: Act<Account>,
): Promise<void> {
  const position = await nextPosition(transaction, 'findingEvents', { subjectId });
  await transaction
    .insertInto('findingEvents')
    .values({ subjectId, position, kind, note, name: fullName(actor), happenedOn: on })
    .execute();
}

/** It leaves the version alone, so that a move is no conflict for a founder who is editing the text. */
async function setState(transaction: Database, id: string, state: FindingState): Promise<void> {
  await transaction.updateTable('findings').set({ state }).where('id', '=', id).execute();
}

/** The client's moves. */
export async function moveFinding(transaction: Database, id: string, move: FindingMove, act: Act<Account>) {
  const { row } = await lockFinding(transaction, 'client', id, act);
  if (row.state === 'fixed') throw new ApiError(409, 'findingFixed', 'The agency has confirmed the fix already.');
  if (row.state === move.state && move.reason === '') return;
  refuseIfChanged(row, move.version);

  await recordEvent(transaction, id, { kind: move.state, note: move.reason, on: todayOf(act) }, act);
  await setState(transaction, id, move.state);
}

/** `open` says that it was checked, and is not fixed. Lock the finding first. */
export async function giveVerdict(
  transaction: Database,
  { order, row }: { order: StaffOrder; row: FindingRow },
  { state, note, checkedOn }: Pick<FindingChange, 'state' | 'note' | 'checkedOn'>,
  act: Act<Account>,
): Promise<void> {
  refuseIfDraft(row);
  const on = checkedOn ?? todayOf(act);
  if (on > todayOf(act)) throw invalidFields({ checkedOn: 'dayInFuture' });
  if (on < dateIn(new Date(order.createdAt), act.site.timeZone)) throw invalidFields({ checkedOn: 'dayInPast' });

  await recordEvent(transaction, row.id, { kind: state === 'fixed' ? 'fixed' : 'notFixed', note, on }, act);
  // That it is not fixed is no news to a client who has accepted the risk.
  if (state === 'fixed' || row.state !== 'riskAccepted') await setState(transaction, row.id, state ?? 'open');
  await noteVerdict(transaction, order);
  await auditTest(transaction, 'verdictGiven', order, act, { finding: row.number });
}

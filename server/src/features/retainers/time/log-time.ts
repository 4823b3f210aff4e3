import { randomUUID } from 'node:crypto';
import type { NewTime, TimeChange } from '@brace/contract';
import { lockCompany } from '../../../identity/accounts/membership.ts';
import type { Database } from '../../../platform/database/open-database.ts';
import { ApiError, invalidFields } from '../../../platform/http/api-error.ts';
import type { Account } from '../../../platform/records/account.ts';
import { fullName } from '../../../platform/records/account.ts';
import type { Act } from '../../../platform/records/act.ts';
import { takeNumber } from '../../../platform/records/counters.ts';
import { forgetAttempts } from '../../../platform/records/idempotency.ts';
import { todayOf } from '../../../platform/records/moment.ts';
import { nextVersion, refuseIfChanged } from '../../../platform/records/versions.ts';
import { addMonths } from '../../../platform/time/calendar-days.ts';
import { anyOrder } from '../../orders/index.ts';
import { usualDay } from '../cover/find-cover.ts';
import type { WorkSubject } from '../cover/work-subject.ts';
import { readRequest, subjectOfRequest } from '../cover/work-subject.ts';
import { catchUp } from '../months/renewal.ts';
import { tellOfHoursUsed } from '../months/retainer-mails.ts';
import { notDrafted } from '../records/drafted-time.ts';
import { auditTime } from '../records/retainer-audit.ts';
import { draftEmergencies } from './emergency-drafts.ts';
import { choosePayer } from './payer.ts';
import type { TimeRecord } from './read-time.ts';
import { readEntry } from './read-time.ts';

// Only founders change time, so each of these has the office's lock, as issuing an invoice has.

async function subjectOf(database: Database, { orderNumber, requestId }: NewTime): Promise<WorkSubject> {
  const request = requestId ? await readRequest(database, requestId) : undefined;
  if (request && !orderNumber) return subjectOfRequest(request);

  const { id, client } = await anyOrder(database, orderNumber ?? '');
  if (request && request.companyId !== client.companyId) throw invalidFields({ orderNumber: 'invalid' });
  return { companyId: client.companyId, orderId: id, request };
}

/** More than a year back, it is a mistyped year. */
function refuseUnlikelyDay({ workedOn }: TimeChange, act: Act): void {
  const today = todayOf(act);
  if (workedOn && workedOn > today) throw invalidFields({ workedOn: 'dayInFuture' });
  if (workedOn && workedOn < addMonths(today, -12)) throw invalidFields({ workedOn: 'dayInPast' });
}

/** Gives the entry's id. */
export async function logTime(transaction: Database, wish: NewTime, act: Act<Account>): Promise<string> {
  refuseUnlikelyDay(wish, act);
  await lockCompany(transaction, (await subjectOf(transaction, wish)).companyId);
  // A client's reply may have ended the emergency while this waited for the lock.
  const subject = await subjectOf(transaction, wish);
  const { minutes, note, workedOn = await usualDay(transaction, subject, todayOf(act)) } = wish;

  const id = randomUUID();
  await transaction
    .insertInto('timeEntries')
    .values({
      id,
      ...(await choosePayer(transaction, subject, { ...wish, workedOn }, act)),
      position: await takeNumber(transaction, 'timeEntries'),
      companyId: subject.companyId,
      orderId: subject.orderId,
      workedOn,
      minutes,
      note,
      authorName: fullName(act.actor),
    })
    .execute();

  const entry = await readEntry(transaction, id);
  await auditTime(transaction, 'timeLogged', entry, { to: minutes }, act);
  await follow(transaction, [entry], act);
  return id;
}

async function lockUnbilled(transaction: Database, id: string): Promise<TimeRecord> {
  const entry = await readEntry(transaction, id);
  await lockCompany(transaction, entry.companyId);
  if (entry.isBilled)
    throw new ApiError(409, 'timeBilled', 'This time is settled: its invoice was issued, edited or discarded.');
  return entry;
}

export async function correctTime(transaction: Database, id: string, change: TimeChange, act: Act): Promise<void> {
  const before = await lockUnbilled(transaction, id);
  refuseIfChanged(before, change.version);
  refuseUnlikelyDay(change, act);

  const { companyId, orderId, requestId } = before;
  const subject = { companyId, orderId, request: requestId ? await readRequest(transaction, requestId) : undefined };
  const { minutes = before.minutes, note = before.note, workedOn = before.workedOn, cover = before.cover } = change;
  const wish = { workedOn, cover, retainerNumber: change.retainerNumber, retainerId: before.retainerId };
  const payer = await choosePayer(transaction, subject, wish, act);

  // With the same payer it keeps its price and its draft.
  const isSamePayer = payer.cover === before.cover && payer.retainerId === before.retainerId;
  await transaction
    .updateTable('timeEntries')
    .set({ minutes, note, workedOn, ...(!isSamePayer && { ...payer, ...notDrafted }), version: nextVersion })
    .where('id', '=', id)
    .execute();

  const after = await readEntry(transaction, id);
  await auditTime(transaction, 'timeCorrected', after, { from: before.minutes, to: minutes }, act);
  await follow(transaction, [before, after], act);
}

export async function removeTime(transaction: Database, id: string, act: Act): Promise<void> {
  const entry = await lockUnbilled(transaction, id);
  await transaction.deleteFrom('timeEntries').where('id', '=', id).execute();
  await forgetAttempts(transaction, id);

  await auditTime(transaction, 'timeRemoved', entry, { from: entry.minutes }, act);
  await follow(transaction, [entry], act);
}

/** Brings up to date whatever counts the entry, as it was and as it is. */
async function follow(transaction: Database, states: TimeRecord[], act: Act): Promise<void> {
  for (const retainerId of new Set(states.flatMap((entry) => entry.retainerId ?? []))) {
    await catchUp(transaction, retainerId, act);
    await tellOfHoursUsed(transaction, retainerId, act);
  }

  const emergency = states.find(({ cover }) => cover === 'emergency');
  if (emergency) await draftEmergencies(transaction, emergency.companyId, act);
}

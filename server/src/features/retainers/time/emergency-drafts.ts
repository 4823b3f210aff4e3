import type { Language } from '@brace/contract';
import { hourlyRate } from '@brace/contract';
import { lockCompany } from '../../../identity/accounts/membership.ts';
import { thePortal } from '../../../identity/writes/callers.ts';
import { writeEach } from '../../../identity/writes/write-each.ts';
import type { Database } from '../../../platform/database/open-database.ts';
import type { Dependencies } from '../../../platform/dependencies.ts';
import type { Job } from '../../../platform/jobs/job-runner.ts';
import type { Act } from '../../../platform/records/act.ts';
import { dayIn } from '../../../platform/time/calendar-days.ts';
import { minuteMs } from '../../../platform/time/clock.ts';
import type { PortalDraft } from '../../billing/index.ts';
import { openDrafts, saveDraft } from '../../billing/index.ts';
import { markTime, minutesOf } from '../records/drafted-time.ts';
import type { TimeRow } from '../records/retainer-rows.ts';
import { periodIn, timeLine } from '../words/formats.ts';
import { wordsIn } from '../words/words.ts';

interface Bill {
  draft?: PortalDraft;
  entries: TimeRow[];
}

export function undraftedEmergencyTime(database: Database) {
  return database.selectFrom('timeEntries').where('cover', '=', 'emergency').where('isDrafted', '=', 0);
}

/** Its request is closed. Time without one, as after a phone call, has nothing to wait for. */
function dueTime(database: Database) {
  return undraftedEmergencyTime(database)
    .leftJoin('supportRequests as request', 'request.id', 'requestId')
    .where((where) => where('request.status', '=', 'closed').or('requestId', 'is', null));
}

function isSameEmergency(first: TimeRow, second: TimeRow): boolean {
  const subjectOf = ({ requestId, orderId }: TimeRow) => requestId ?? orderId;
  return subjectOf(first) === subjectOf(second) && first.hourlyCents === second.hourlyCents;
}

/** It names the days and never the request, since the bookkeeper who gets it may not see support. */
function contentOf(language: Language, entries: TimeRow[]) {
  const [first] = entries;
  if (!first) return { subject: '', lines: [] };

  const days = entries.map(({ workedOn }) => workedOn).sort();
  const [from = '', to = ''] = [days[0], days.at(-1)];
  const period = from === to ? dayIn(language, from) : periodIn(language, from, to);
  const subject = wordsIn(language)('subjects.emergency', { period });
  return { subject, lines: [timeLine(language, subject, minutesOf(entries), hourlyRate(first.hourlyCents ?? 0))] };
}

/** Gives each of the company's finished emergencies one draft, and makes the open ones true to their time. */
export async function draftEmergencies(transaction: Database, companyId: string, act: Act): Promise<void> {
  await lockCompany(transaction, companyId);

  const bills: Bill[] = [];
  for (const draft of await openDrafts(transaction, companyId, 'emergency', act)) {
    const counted = transaction.selectFrom('timeEntries').selectAll().where('invoiceId', '=', draft.id);
    bills.push({ draft, entries: await counted.execute() });
  }
  const due = dueTime(transaction).selectAll('timeEntries').where('timeEntries.companyId', '=', companyId);
  for (const entry of await due.orderBy('position').execute()) {
    const bill = bills.find(({ entries }) => entries.some((other) => isSameEmergency(entry, other)));
    if (bill) bill.entries.push(entry);
    else bills.push({ entries: [entry] });
  }

  for (const { draft, entries } of bills) {
    const orderId = entries[0]?.orderId ?? null;
    const contentIn = (language: Language) => contentOf(language, entries);
    const invoiceId = await saveDraft(transaction, { kind: 'emergency', companyId, orderId, draft, contentIn }, act);
    // At a price of nothing there is no draft, and nothing left to wait for.
    await markTime(transaction, entries, { isDrafted: 1, invoiceId: invoiceId ?? null });
  }
}

/** A job, since a client who closes a request cannot take the office's lock. */
export const emergencyJob: Job<Dependencies> = {
  name: 'emergencyDrafts',
  everyMs: minuteMs,

  async run(dependencies, log) {
    const companies = await dueTime(dependencies.database).select('timeEntries.companyId as id').distinct().execute();
    const draft = (transaction: Database, { id }: { id: string }, act: Act) => draftEmergencies(transaction, id, act);
    await writeEach(dependencies, log, companies, draft, thePortal(log));
  },
};

import {
  type Finding,
  type FindingEvent,
  publishedStates,
  type SeverityCount,
  type StaffOrder,
  severities,
} from '@brace/contract';
import type { Database } from '../../../platform/database/open-database.ts';
import { ApiError } from '../../../platform/http/api-error.ts';
import type { Account } from '../../../platform/records/account.ts';
import type { Act } from '../../../platform/records/act.ts';
import { unknownCursor } from '../../../platform/records/paging.ts';
import type { Side } from '../../../platform/records/side.ts';
import { Thread } from '../../../platform/threads/thread.ts';
import { anyOrder, lockOrder, orderIdsOf } from '../../orders/index.ts';
import type { FindingRow } from '../records/security-rows.ts';
import { guardFindings } from '../records/test-access.ts';

export const findingMessages = new Thread('findingMessages', 'findingMessageFiles', '/api/finding-files');

export const noSuchFinding = () => new ApiError(404, 'notFound', 'There is no such finding.');

/** Every read starts here, so that none can show a draft to a client. */
export function findingsSeenBy(database: Database, side: Side) {
  const all = database.selectFrom('findings');
  return side === 'staff' ? all : all.where('state', '!=', 'draft');
}

/** One that this reader may read, with its order. */
export async function findingFor(database: Database, side: Side, reader: Account, id: string) {
  const any = findingsSeenBy(database, side).selectAll().where('id', '=', id);
  const visible = side === 'staff' ? any : any.where('orderId', 'in', orderIdsOf(database, reader.companyId));
  const row = await visible.executeTakeFirstOrThrow(noSuchFinding);
  const order = await anyOrder(database, row.orderId);
  await guardFindings(database, order, reader);
  return { order, row };
}

export async function lockFinding(transaction: Database, side: Side, id: string, act: Act<Account>) {
  const { order } = await findingFor(transaction, side, act.actor, id);
  await lockOrder(transaction, order.id, act.now);
  return findingFor(transaction, side, act.actor, id);
}

function byRisk(first: FindingRow, second: FindingRow): number {
  return (
    severities.indexOf(first.severity) - severities.indexOf(second.severity) ||
    (second.scoreTenths ?? 0) - (first.scoreTenths ?? 0) ||
    first.position - second.position
  );
}

export function scoreOf({ scoreTenths }: Pick<FindingRow, 'scoreTenths'>): number | null {
  return scoreTenths === null ? null : scoreTenths / 10;
}

/** Ranked by risk. With an id, only that one. */
export async function listFindings(database: Database, side: Side, order: StaffOrder, id?: string): Promise<Finding[]> {
  const onOrder = findingsSeenBy(database, side).where('orderId', '=', order.id);
  const wanted = id ? onOrder.where('id', '=', id) : onOrder;
  const ids = wanted.select('id');

  const rows = await wanted.selectAll().execute();
  const unread = await findingMessages.lastUnread(database, ids);
  const [evidence, events] = await Promise.all([
    database.selectFrom('findingEvidence').selectAll().where('subjectId', 'in', ids).orderBy('position').execute(),
    database.selectFrom('findingEvents').selectAll().where('subjectId', 'in', ids).orderBy('position').execute(),
  ]);

  return rows.sort(byRisk).map((row) => {
    const { id, number, title, target, severity, cvss, description, remediation, state, publishedAt, version } = row;
    const isOwn = ({ subjectId }: { subjectId: string }) => subjectId === id;
    return {
      id,
      orderNumber: order.orderNumber,
      number,
      title,
      target,
      severity,
      cvss,
      score: scoreOf(row),
      description,
      remediation,
      state,
      publishedAt,
      evidence: evidence
        .filter(isOwn)
        .map(({ id, name, size, width, height }) => ({ id, name, size, width, height, url: `/api/evidence/${id}` })),
      history: events.filter(isOwn).map(({ kind, note, name, happenedOn }) => ({ kind, note, name, on: happenedOn })),
      hasNews: side === 'staff' ? row.askedAt !== null : unread.some(isOwn),
      version,
    };
  });
}

/** A test has few enough to rank them in memory. */
export function pageOf(
  findings: Finding[],
  { limit = findings.length, before }: { limit?: number; before?: string },
): Finding[] {
  const start = before ? findings.findIndex(({ id }) => id === before) + 1 : 0;
  if (before && start === 0) throw unknownCursor();
  return findings.slice(start, start + limit);
}

export async function readFinding(database: Database, side: Side, reader: Account, id: string): Promise<Finding> {
  const { order } = await findingFor(database, side, reader, id);
  const [found] = await listFindings(database, side, order, id);
  if (!found) throw noSuchFinding();
  return found;
}

/** Of the published ones, worst first. */
export async function countFindings(database: Database, orderId: string): Promise<SeverityCount[]> {
  const published = findingsSeenBy(database, 'client').where('orderId', '=', orderId);
  const rows = await published.select(['severity', 'state']).execute();

  return severities.map((severity) => {
    const found = rows.filter((row) => row.severity === severity);
    const count = { severity, found: found.length, open: 0, readyForRetest: 0, riskAccepted: 0, fixed: 0 };
    for (const state of publishedStates) count[state] = found.filter((row) => row.state === state).length;
    return count;
  });
}

type EventOf<Kind> = FindingEvent & { kind: Kind };

export function lastVerdictOf({ history }: Pick<Finding, 'history'>) {
  return history.findLast((event): event is EventOf<'fixed' | 'notFixed'> =>
    ['fixed', 'notFixed'].includes(event.kind),
  );
}

export function acceptanceOf({ state, history }: Pick<Finding, 'state' | 'history'>) {
  if (state !== 'riskAccepted') return undefined;
  return history.findLast((event): event is EventOf<'riskAccepted'> => event.kind === 'riskAccepted');
}

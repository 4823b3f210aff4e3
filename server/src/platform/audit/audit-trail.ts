import type { AuditEntry, auditQuery } from '@brace/contract';
import { laterAuditActions, officePageSize } from '@brace/contract';
import type * as z from 'zod/mini';
import type { Database } from '../database/open-database.ts';
import { fullName } from '../records/account.ts';
import type { Act } from '../records/act.ts';
import { takeNumber } from '../records/counters.ts';
import { filterBy, unknownCursor } from '../records/paging.ts';

export interface AuditedChange
  extends Pick<AuditEntry, 'action' | 'subjectKind'>,
    Partial<Pick<AuditEntry, 'subjectId' | 'label' | 'from' | 'to'>> {
  /** Whose record it is, so that their page lists the entry and closing their account clears it. */
  clientId?: string | null;
}

/** Founders' changes take turns, so that two who work on each other's records cannot wait for each other. */
export async function lockOffice(transaction: Database): Promise<void> {
  await transaction
    .updateTable('counters')
    .set((column) => ({ value: column.ref('value') }))
    .where('name', '=', 'audit')
    .execute();
}

/** Call it in the transaction of the change. */
export async function recordChange(
  transaction: Database,
  { action, subjectKind, subjectId = '', clientId, label = '', from = '', to = '' }: AuditedChange,
  { actor, now }: Act,
): Promise<void> {
  await transaction
    .insertInto('auditEntries')
    .values({
      sequence: await takeNumber(transaction, 'audit'),
      createdAt: now.toISOString(),
      actorName: actor ? fullName(actor) : '',
      actorEmail: actor?.email ?? '',
      action,
      subjectKind,
      subjectId,
      clientId,
      label,
      oldValue: from,
      newValue: to,
    })
    .execute();
}

export async function listAuditEntries(database: Database, filters: z.infer<typeof auditQuery>): Promise<AuditEntry[]> {
  const { limit = officePageSize, before, subjectId, clientId, apiLevel = 0 } = filters;
  let query = database.selectFrom('auditEntries').selectAll().orderBy('sequence', 'desc').limit(limit);
  if (apiLevel < laterAuditActions.apiLevel) query = query.where('action', 'not in', laterAuditActions.actions);
  if (clientId) query = query.where('clientId', '=', clientId);
  if (subjectId) query = query.where(filterBy('subjectId', subjectId, filters));
  if (before) {
    if (!/^\d{1,9}$/.test(before)) throw unknownCursor();
    query = query.where('sequence', '<', Number(before));
  }

  return (await query.execute()).map(({ sequence, createdAt, oldValue, newValue, clientId: _clientId, ...entry }) => ({
    ...entry,
    id: String(sequence),
    at: createdAt,
    from: oldValue,
    to: newValue,
  }));
}

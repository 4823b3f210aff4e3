import type { AuditEntry, Language } from '@brace/contract';
import type { Database } from '../database/open-database.ts';
import { fullName } from '../records/account.ts';
import type { Act } from '../records/act.ts';
import { takeNumber } from '../records/counters.ts';

interface AuditedAction {
  subjectKind: string;
  /** What `from` and `to` hold, if not somebody's words. Plain ones, such as amounts and times, outlive an erasure. */
  values?: 'plain' | 'addresses';
  /** The API level that brought it. The trail leaves it out for callers that name an earlier one, or none. */
  apiLevel?: number;
  /** For a feature with its own remote, whose actions the office has no words for. */
  describe?(entry: Pick<AuditEntry, 'from' | 'to'>, language: Language): { title: string; change: string };
  /** The address of a described entry's record, with `:id` for its subject's. */
  page?: string;
}

/** By the name under which each is stored. */
export type AuditActions = Record<string, AuditedAction>;

export interface AuditedChange<Actions extends AuditActions>
  extends Partial<Pick<AuditEntry, 'subjectId' | 'label' | 'from' | 'to'>> {
  action: keyof Actions & string;
  /** Whose record it is, so that their page lists the entry and closing their account clears it. */
  clientId?: string | null;
}

export function actionsWhere(actions: AuditActions, isWanted: (action: AuditedAction) => boolean): string[] {
  return Object.entries(actions).flatMap(([name, action]) => (isWanted(action) ? name : []));
}

/** Founders' changes take turns, so that two who work on each other's records cannot wait for each other. */
export async function lockOffice(transaction: Database): Promise<void> {
  await transaction
    .updateTable('counters')
    .set((column) => ({ value: column.ref('value') }))
    .where('name', '=', 'audit')
    .execute();
}

/** For `describe`: "$900.00 → $1,600.00", or the one value that there is. */
export function changeInWords(
  { from, to }: Pick<AuditEntry, 'from' | 'to'>,
  inWords: (value: string) => string,
): string {
  return [...new Set([from, to])].filter(Boolean).map(inWords).join(' → ');
}

/**
 * Gives the function that records one of these actions. Call that in the transaction of the change.
 * The trail names founders only. A client's name stays on the record itself, from where closing an account decides.
 */
export function auditor<Name extends string>(actions: Record<Name, AuditedAction>) {
  return async (transaction: Database, change: AuditedChange<typeof actions>, { actor, now }: Act): Promise<void> => {
    const { action, subjectId = '', clientId, label = '', from = '', to = '' } = change;
    const founder = actor?.role === 'staff' ? actor : undefined;
    await transaction
      .insertInto('auditEntries')
      .values({
        sequence: await takeNumber(transaction, 'audit'),
        createdAt: now.toISOString(),
        actorName: founder ? fullName(founder) : '',
        actorEmail: founder?.email ?? '',
        action,
        subjectKind: actions[action].subjectKind,
        subjectId,
        clientId,
        label,
        oldValue: from,
        newValue: to,
      })
      .execute();
  };
}

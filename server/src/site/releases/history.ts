import type { SiteChange } from '@brace/contract';
import type { Database } from '../../platform/database/open-database.ts';
import type { Packages } from './release.ts';

export type Cause = Pick<SiteChange, 'action' | 'actor' | 'commit'>;

function differences(before: Packages, after: Packages): SiteChange['changes'] {
  const names = Object.keys({ ...before, ...after }).filter((name) => before[name] !== after[name]);
  return Object.fromEntries(names.map((name) => [name, { from: before[name] ?? null, to: after[name] ?? null }]));
}

/** Call it in the transaction that has moved the pointer, whose lock keeps the sequence in order. */
export async function recordChange(
  transaction: Database,
  before: Packages,
  after: { id: string; packages: Packages },
  cause: Cause,
  now: Date,
): Promise<SiteChange> {
  const last = await transaction
    .selectFrom('siteChanges')
    .select('sequence')
    .orderBy('sequence', 'desc')
    .limit(1)
    .executeTakeFirst();
  const { commit, ...row } = {
    ...cause,
    sequence: (last?.sequence ?? 0) + 1,
    releaseId: after.id,
    createdAt: now.toISOString(),
  };
  const changes = differences(before, after.packages);

  await transaction
    .insertInto('siteChanges')
    .values({ ...row, commitId: commit, changes: JSON.stringify(changes) })
    .execute();
  return { ...row, commit, changes };
}

/** Oldest first. */
export async function readHistory(database: Database): Promise<SiteChange[]> {
  const rows = await database.selectFrom('siteChanges').selectAll().orderBy('sequence').execute();
  return rows.map(({ commitId, changes, ...row }) => ({ ...row, commit: commitId, changes: JSON.parse(changes) }));
}

export async function isReleasedByHand(database: Database): Promise<boolean> {
  return (await readHistory(database)).some(({ action }) => action !== 'start');
}

/**
 * What a rollback puts back: a version, `null` to take a newly released remote off again, or `undefined` for nothing.
 * A second rollback goes further back, and does not undo the first.
 */
export function earlierVersion(history: SiteChange[], packageName: string): string | null | undefined {
  const earlier: (string | null)[] = [];
  for (const { action, changes } of history) {
    const change = changes[packageName];
    if (change && action === 'rollback') earlier.pop();
    else if (change && (change.from || action !== 'start')) earlier.push(change.from);
  }
  return earlier.at(-1);
}

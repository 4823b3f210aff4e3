import type { SiteChange } from '@brace/contract';
import type { Database } from '../../platform/database/open-database.ts';
import { markUsed } from './artifact-store.ts';
import { type Cause, recordChange } from './history.ts';
import type { Packages } from './release.ts';
import type { ReleaseStorage } from './storage.ts';

const onlyRow = 1;

/** A server answers from memory for this long before it reads the pointer again. */
export const pointerFreshMs = 250;

export interface Live {
  id: string;
  packages: Packages;
}

export async function readLive(database: Database): Promise<Live | undefined> {
  const row = await database
    .selectFrom('liveRelease')
    .innerJoin('releases', 'releases.id', 'releaseId')
    .select(['releases.id', 'packages'])
    .executeTakeFirst();
  return row && { id: row.id, packages: JSON.parse(row.packages) };
}

/** The only step that visitors notice. Compare-and-swap: it gives nothing if the pointer has moved since `from` was read. */
export function switchLive(
  { database, clock }: ReleaseStorage,
  from: Live | undefined,
  to: Live,
  cause: Cause,
): Promise<SiteChange | undefined> {
  return database.transaction().execute(async (transaction) => {
    const moved = await transaction
      .insertInto('liveRelease')
      .values({ id: onlyRow, releaseId: to.id })
      .onConflict((conflict) =>
        conflict
          .column('id')
          .doUpdateSet({ releaseId: to.id })
          .where('liveRelease.releaseId', '=', from?.id ?? ''),
      )
      .returning('id')
      .executeTakeFirst();
    if (!moved) return undefined;

    // Open tabs need the outgoing files, so their days are counted from now.
    await markUsed(transaction, from?.packages ?? {}, clock());
    return recordChange(transaction, from?.packages ?? {}, to, cause, clock());
  });
}

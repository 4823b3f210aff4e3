import { randomUUID } from 'node:crypto';
import { type BrowserError, isLoadFailure } from '@brace/contract';
import { isConfirmed } from '../../identity/accounts/is-confirmed.ts';
import { anybody } from '../../identity/writes/callers.ts';
import { writer } from '../../identity/writes/write.ts';
import type { Database } from '../../platform/database/open-database.ts';
import type { Dependencies } from '../../platform/dependencies.ts';
import type { Account } from '../../platform/records/account.ts';
import { readLive } from '../releases/live-pointer.ts';
import { sourceLineOf } from './source-line.ts';
import { tellFounders } from './tell-founders.ts';

const keptCharacters = 300;

/** It is shown in a terminal too, where control characters are commands. */
function asOneLine(text: string): string {
  const [firstLine = ''] = text.trim().split('\n');
  return [...firstLine.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, ' ')].slice(0, keptCharacters).join('');
}

/** Nothing for a version that was never published, so made-up reports cannot add rows. */
function stateOf(database: Database, { package: packageName, version }: BrowserError) {
  return database
    .selectFrom('artifacts')
    .leftJoin('packageFailures as failures', (join) =>
      join
        .onRef('failures.packageName', '=', 'artifacts.packageName')
        .onRef('failures.version', '=', 'artifacts.version'),
    )
    .select(['failures.id', 'failures.alertedAt', 'failures.message'])
    .where('artifacts.packageName', '=', packageName)
    .where('artifacts.version', '=', version)
    .executeTakeFirst();
}

/** A lost connection is no fault of the version, and an old tab or a preview is no reason to roll the site back. */
async function isAlarming(database: Database, report: BrowserError): Promise<boolean> {
  return !isLoadFailure(report.message) && (await readLive(database))?.packages[report.package] === report.version;
}

/** Counts a report, and tells the founders of the first that somebody who is logged in sends of a live version. */
export async function recordFailure(dependencies: Dependencies, report: BrowserError, reporter?: Account) {
  const { database, files, settings } = dependencies;
  const state = await stateOf(database, report);
  if (!state) return;

  const alarmed = !state.alertedAt && reporter && (await isAlarming(database, report)) ? reporter : undefined;
  const mayQuote = alarmed !== undefined && (await isConfirmed(dependencies, alarmed));
  // Lost connections come to every version, and must not hide its first crash.
  const isFirstCrash = isLoadFailure(state.message ?? '') && !isLoadFailure(report.message);
  // Reading a map takes a while, so it is done only for a report that is kept.
  const source = alarmed || isFirstCrash || !state.id ? await sourceLineOf(files, report) : '';
  const details = { message: asOneLine(report.message), path: asOneLine(report.path), source };

  await writer(dependencies)(anybody, async (transaction, { now }) => {
    const lastAt = now.toISOString();
    const { id } = await transaction
      .insertInto('packageFailures')
      .values({ id: randomUUID(), packageName: report.package, version: report.version, count: 1, lastAt, ...details })
      .onConflict((conflict) =>
        conflict.columns(['packageName', 'version']).doUpdateSet((column) => ({
          lastAt,
          count: column('packageFailures.count', '+', 1),
          ...(isFirstCrash && details),
        })),
      )
      .returning('id')
      .executeTakeFirstOrThrow();
    if (!alarmed) return;

    // Of reports that arrive together, on any instances, only one finds it unset.
    const first = await transaction
      .updateTable('packageFailures')
      .set({ ...details, alertedAt: lastAt })
      .where('id', '=', id)
      .where('alertedAt', 'is', null)
      .returningAll()
      .executeTakeFirst();
    if (first) await tellFounders(transaction, first, { settings, reporter: alarmed, mayQuote, now });
  });
}

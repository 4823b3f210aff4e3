import type { MailReport } from '@brace/contract';
import type { Database } from '../../platform/database/open-database.ts';
import { type ImapSettings, mailboxKey } from '../../platform/settings/imap-variable.ts';

export function readState(database: Database, imap: ImapSettings) {
  return database.selectFrom('mailboxes').selectAll().where('key', '=', mailboxKey(imap)).executeTakeFirst();
}

/** Another instance may set it back a little. That costs only a second look, since each mail is taken once. */
export async function noteReadUpTo(
  database: Database,
  imap: ImapSettings,
  place: { uidValidity: string; lastUid: number },
) {
  await database
    .insertInto('mailboxes')
    .values({ key: mailboxKey(imap), ...place })
    .onConflict((conflict) => conflict.column('key').doUpdateSet(place))
    .execute();
}

export async function noteFailure(database: Database, imap: ImapSettings, reason: string, now: Date): Promise<void> {
  const failure = {
    failingSince: (await readState(database, imap))?.failingSince ?? now.toISOString(),
    lastError: reason.slice(0, 1000),
  };
  await database
    .insertInto('mailboxes')
    .values({ key: mailboxKey(imap), ...failure })
    .onConflict((conflict) => conflict.column('key').doUpdateSet(failure))
    .execute();
}

export async function noteSuccess(database: Database, imap: ImapSettings): Promise<void> {
  // Every round asks, and only a write needs SQLite's lock.
  if (!(await readState(database, imap))?.failingSince) return;
  await database
    .updateTable('mailboxes')
    .set({ failingSince: null, lastError: '' })
    .where('key', '=', mailboxKey(imap))
    .execute();
}

export async function mailboxFailure(database: Database, imap?: ImapSettings): Promise<MailReport['mailboxFailure']> {
  const state = imap && (await readState(database, imap));
  return state?.failingSince ? { since: state.failingSince, lastError: state.lastError } : undefined;
}

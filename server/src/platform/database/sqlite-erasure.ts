// With `secure_delete`, SQLite overwrites what is deleted or replaced. That leaves the write-ahead log, which holds
// earlier copies of each page, and whatever was deleted while the setting was off.

import { type Kysely, sql } from 'kysely';
import type Libsql from 'libsql';
import { failedPart } from '../faults/outage.ts';
import { beginWriting, type WriteLock } from './sqlite-write-lock.ts';
import type { Tables } from './tables.ts';

const emptyLogEveryMs = 15_000;

/** Empties the log a few times a minute. Gives the function that does so a last time. */
export function keepLogEmpty(connection: Libsql.Database, lock: WriteLock): () => void {
  function emptyLog(): void {
    if (connection.inTransaction) return;
    try {
      // The empty transaction fails while another program writes, beside which a checkpoint is not safe.
      lock.exec(`${beginWriting}; rollback; pragma wal_checkpoint(truncate)`);
    } catch {
      // The file is locked, or the disk is full. The next round tries again, and writes report a lasting fault.
    }
  }

  const timer = setInterval(emptyLog, emptyLogEveryMs).unref();
  return () => {
    clearInterval(timer);
    emptyLog();
  };
}

/** Rewrites the file once in its life. A full disk puts that off until the next start. */
export async function eraseEarlierDeletions(database: Kysely<Tables>): Promise<void> {
  const { rows } = await sql<{ userVersion: number }>`pragma user_version`.execute(database);
  if (rows[0]?.userVersion) return;

  try {
    await sql`vacuum`.execute(database);
    await database.transaction().execute((transaction) => sql`pragma user_version = 1`.execute(transaction));
  } catch (error) {
    if (!failedPart(error)) throw error;
  }
}

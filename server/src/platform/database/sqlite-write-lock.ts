// A prepared statement that meets another process's lock stays active, and libsql cannot reset it. From then on SQLite
// reports each write as done and commits none. So the lock is only ever taken by `exec`, which leaves nothing behind.

import Libsql from 'libsql';

export const beginWriting = 'begin immediate';

const mayWrite = /^\s*(insert|update|delete|replace|with|create|alter|drop)\b/i;

/**
 * Before SQLite 3.51.3, a checkpoint that meets another process's write can lose that write (the WAL-reset bug), and
 * libsql has 3.45.1. SQLite's own write lock ends before a commit's checkpoint starts. So every write and checkpoint
 * also holds the lock of a second, empty file, which the system frees when its holder dies.
 */
export class WriteLock {
  private readonly turn: Libsql.Database;

  constructor(
    private readonly connection: Libsql.Database,
    file: string,
  ) {
    this.turn = new Libsql(connection.memory ? file : `${file}-lock`);
    this.turn.exec('pragma busy_timeout = 0; pragma journal_mode = memory');
  }

  /** For SQL without parameters. If it begins a transaction, the lock lasts until `around` sees that end. */
  exec(sql: string): void {
    this.turn.exec(beginWriting);
    try {
      this.connection.exec(sql);
    } finally {
      this.releaseIfDone();
    }
  }

  /** Runs a prepared statement, and gives a write that is outside any transaction one of its own. */
  around<Result>(sql: string, execute: () => Result): Result {
    const needsTransaction = mayWrite.test(sql) && !this.connection.inTransaction;
    if (needsTransaction) this.exec(beginWriting);
    try {
      const result = execute();
      if (needsTransaction) this.connection.exec('commit');
      return result;
    } finally {
      if (needsTransaction && this.connection.inTransaction) this.connection.exec('rollback');
      this.releaseIfDone();
    }
  }

  close(): void {
    this.turn.close();
  }

  private releaseIfDone(): void {
    if (this.turn.inTransaction && !this.connection.inTransaction) this.turn.exec('rollback');
  }
}

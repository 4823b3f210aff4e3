import { setImmediate, setTimeout } from 'node:timers/promises';
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type SqliteDatabase,
  SqliteDialect,
  SqliteDriver,
  type SqliteStatement,
  type TransactionSettings,
} from 'kysely';
import Libsql from 'libsql';
import { LRUCache } from 'lru-cache';
import { keepLogEmpty } from './sqlite-erasure.ts';
import { beginWriting, WriteLock } from './sqlite-write-lock.ts';

const busyTimeoutMs = 5000;
const retryDelayMs = 20;
const pauseEveryMs = 5;
const pragmas = [
  'pragma busy_timeout = 0',
  'pragma journal_mode = wal',
  // It syncs the log at each commit. With `normal`, a power cut could take back what was acknowledged.
  'pragma synchronous = full',
  'pragma foreign_keys = on',
  'pragma secure_delete = on',
].join('; ');

export function sqliteDialect(file: string): Dialect {
  const config = { database: () => openFile(file) };
  const dialect = new SqliteDialect(config);
  dialect.createDriver = () => new PatientDriver(config);
  return dialect;
}

/** Takes turns with other processes on the same file, and with whatever else this process has to do. */
class PatientDriver extends SqliteDriver {
  private pausedAt = 0;

  override async acquireConnection(): Promise<DatabaseConnection> {
    const connection = await super.acquireConnection();
    return {
      executeQuery: async (query) => {
        await this.pauseIfDue();
        return whenUnlocked(() => connection.executeQuery(query));
      },
      streamQuery: (query, chunkSize) => connection.streamQuery(query, chunkSize),
    };
  }

  /** SQLite answers without ever giving the event loop a turn, so a long run of statements would hold up every page. */
  private async pauseIfDue(): Promise<void> {
    if (performance.now() - this.pausedAt < pauseEveryMs) return;
    await setImmediate();
    this.pausedAt = performance.now();
  }

  /** After a plain `begin` no wait helps, when it comes to write after another process has. */
  override async beginTransaction(connection: DatabaseConnection, settings?: TransactionSettings): Promise<void> {
    // A reader takes no lock, so writers go on while it keeps its snapshot.
    const begin = settings?.accessMode === 'read only' ? 'begin' : beginWriting;
    await connection.executeQuery(CompiledQuery.raw(begin));
  }
}

/** Another process holds the lock. */
export function isSqliteBusy(error: unknown): boolean {
  return error instanceof Libsql.SqliteError && error.code.startsWith('SQLITE_BUSY');
}

async function openFile(file: string): Promise<SqliteDatabase> {
  const connection = new Libsql(file);
  await whenUnlocked(async () => connection.exec(pragmas));
  const lock = new WriteLock(connection, file);
  const stopEmptyingLog = keepLogEmpty(connection, lock);

  // A statement's memory lies outside the heap, so the collector is in no hurry to free it. Reusing them bounds it.
  const statements = new LRUCache<string, Libsql.Statement>({ max: 500, memoMethod: (sql) => connection.prepare(sql) });

  return {
    close() {
      stopEmptyingLog();
      connection.close();
      lock.close();
    },
    get inTransaction() {
      return connection.inTransaction;
    },
    prepare(sql) {
      if (sql === beginWriting || sql === 'vacuum') return unprepared(lock, sql);

      const statement = statements.memo(sql);
      return {
        reader: statement.reader,
        all: (parameters) => lock.around(sql, () => statement.all(parameters.map(bindable))),
        run: (parameters) => lock.around(sql, () => statement.run(parameters.map(bindable))),
        iterate: (parameters) => statement.iterate(parameters.map(bindable)),
      };
    },
  };
}

/** For a statement that has no parameters and gives no rows. */
function unprepared(lock: WriteLock, sql: string): SqliteStatement {
  return {
    reader: false,
    run() {
      lock.exec(sql);
      return { changes: 0, lastInsertRowid: 0 };
    },
    all: () => [],
    iterate: () => [].values(),
  };
}

/** Waits for another process's lock. SQLite's own wait blocks the thread, and with it every page. */
async function whenUnlocked<Result>(work: () => Promise<Result>): Promise<Result> {
  const deadline = performance.now() + busyTimeoutMs;
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (!isSqliteBusy(error) || performance.now() > deadline) throw error;
      await setTimeout(retryDelayMs);
    }
  }
}

/** libsql aborts the whole process on a boolean, and silently cuts text at NUL. */
function bindable(value: unknown): unknown {
  if (typeof value === 'string' && value.includes('\0')) throw new TypeError('Cannot store text that contains NUL');
  if (value === null || typeof value === 'string' || typeof value === 'number') return value;
  throw new TypeError(`Cannot store a value of type ${typeof value}: use text, a number or null`);
}

import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { sql } from 'kysely';
import Libsql from 'libsql';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { sampleMail } from '../../testing/queued-mail.ts';
import { createTestFolder, openTestDatabase } from '../../testing/test-database.ts';
import { queueMail, recordSent } from '../mail/outbox.ts';
import { minuteMs } from '../time/clock.ts';
import { sqliteFile } from './open-database.ts';

async function openWithTimersHeld(dataDir) {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  return openTestDatabase({ dataDir });
}

function connectAsAnotherProcess(file) {
  const connection = new Libsql(file);
  onTestFinished(() => void connection.close());
  return connection;
}

async function bytesIn(folder) {
  const files = await Promise.all((await readdir(folder)).map((name) => readFile(join(folder, name), 'latin1')));
  return files.join();
}

describe("SQLite's files", () => {
  it('lose what was overwritten or deleted within a minute, the write-ahead log included', async () => {
    const dataDir = await createTestFolder();
    const database = await openWithTimersHeld(dataDir);
    const queue = (heading) => queueMail(database, { ...sampleMail, body: { heading } }, new Date());
    const ids = [];
    for (const text of ['code-1', 'code-2', 'code-3', 'a long code-4 '.repeat(1000)]) ids.push(await queue(text));
    await queue('still waiting');

    await database.deleteFrom('outbox').where('id', '=', ids.pop()).execute();
    for (const id of ids) await recordSent(database, id, new Date());
    vi.advanceTimersByTime(minuteMs);

    expect((await bytesIn(dataDir)).match(/code-\d|still waiting/g)).toEqual(['still waiting']);
  });

  it('lose what an earlier release has left in free pages', async () => {
    const dataDir = await createTestFolder();
    const earlier = connectAsAnotherProcess(sqliteFile(dataDir));
    earlier.exec(`create table notes as select '${'forgotten '.repeat(100_000)}' as text; delete from notes`);

    await openWithTimersHeld(dataDir);
    vi.advanceTimersByTime(minuteMs);

    expect((await bytesIn(dataDir)).includes('forgotten')).toBe(false);
  });

  // The race that this prevents is too rare to provoke.
  it('are neither written nor checkpointed while another portal process has its turn', async () => {
    const dataDir = await createTestFolder();
    const database = await openWithTimersHeld(dataDir);
    const otherTurn = connectAsAnotherProcess(`${sqliteFile(dataDir)}-lock`);
    const logSize = async () => (await readFile(`${sqliteFile(dataDir)}-wal`)).length;

    await database.transaction().execute(async () => expect(() => otherTurn.exec('begin immediate')).toThrow('locked'));
    otherTurn.exec('begin immediate');
    const before = await logSize();
    const write = sql`delete from counters`.execute(database);
    vi.advanceTimersByTime(minuteMs);
    expect(await logSize()).toBe(before);

    otherTurn.exec('rollback');
    await write;
    vi.advanceTimersByTime(minuteMs);
    expect([before > 0, await logSize()]).toEqual([true, 0]);
  });
});

import { execFile, execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { chown, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from './processes.ts';

const debianVersions = '/usr/lib/postgresql';

/** PostgreSQL refuses to run as root. */
function clusterOwner() {
  if (process.getuid() !== 0) return { uid: process.getuid(), gid: process.getgid() };
  const idOf = (flag) => Number(execFileSync('id', [flag, 'postgres']));
  return { uid: idOf('-u'), gid: idOf('-g') };
}

function childrenOf(pid) {
  return readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean).map(Number);
}

/** A throwaway cluster on loopback, from Debian's newest PostgreSQL. */
export async function startPostgres() {
  const programs = join(debianVersions, String(Math.max(...readdirSync(debianVersions).map(Number))), 'bin');
  const owner = clusterOwner();
  const folder = await mkdtemp(join(tmpdir(), 'portal-postgres-'));
  await chown(folder, owner.uid, owner.gid);

  const port = await freePort();
  const password = 'the-database-password';
  const urlOf = (database) => `postgres://portal:${password}@127.0.0.1:${port}/${database}`;
  const run = (program, ...args) => promisify(execFile)(join(programs, program), args, { ...owner, cwd: folder });
  const control = (...args) => run('pg_ctl', '--pgdata=data', '--log=log', '--wait', ...args);

  let databases = 0;
  let isUp = false;
  let paused = [];

  async function comeUp() {
    await control('start', `--options=-h 127.0.0.1 -p ${port} -k ${folder} -c fsync=off`);
    isUp = true;
  }

  async function goDown() {
    resume();
    if (isUp) await control('stop', '--mode=fast');
    isUp = false;
  }

  function resume() {
    for (const pid of paused) process.kill(pid, 'SIGCONT');
    paused = [];
  }

  await run('initdb', '--pgdata=data', '--username=portal', '--auth=trust', '--encoding=UTF8', '--no-sync');
  await comeUp();

  return {
    async createDatabase() {
      const name = `portal_${++databases}`;
      await run('createdb', `--maintenance-db=${urlOf('postgres')}`, name);
      return urlOf(name);
    },
    /** Gives the result as `psql` prints it. */
    query: async (url, sql) => (await run('psql', '--no-psqlrc', '-At', '--command', sql, url)).stdout.trim(),
    /** It hangs: connections stay open, and nothing answers. */
    pause() {
      const postmaster = Number.parseInt(readFileSync(join(folder, 'data/postmaster.pid'), 'utf8'), 10);
      // The parent first, so that it starts no more children.
      process.kill(postmaster, 'SIGSTOP');
      paused = [postmaster, ...childrenOf(postmaster)];
      for (const pid of paused) process.kill(pid, 'SIGSTOP');
    },
    resume,
    /** It shuts down and keeps its data, until `comeUp`. */
    goDown,
    comeUp,
    async stop() {
      await goDown();
      await rm(folder, { recursive: true });
    },
  };
}

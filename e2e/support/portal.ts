import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { readGeneratedSecret } from '../../server/src/platform/settings/app-secret.ts';
import { knownSecrets } from './bot-tokens.ts';
import { borrowPort, startProgram } from './processes.ts';
import { bringPackages, withRenderedPages } from './published-files.ts';

export const rootDir = fileURLToPath(new URL('../..', import.meta.url));

/**
 * The production build, with a folder and a port of its own. Outside a test run, `packagesFrom` is a portal that has
 * compressed it. `launcher` is a command that runs it, such as `['nice']`.
 */
export async function startPortal({
  args = [],
  env = {},
  siteConfig = {},
  packagesFrom = undefined,
  launcher = [],
} = {}) {
  const folder = await mkdtemp(join(tmpdir(), 'portal-e2e-'));
  const { port, giveBack } = await borrowPort();
  const origin = `http://localhost:${port}`;

  const isDemo = args.includes('--demo');
  const dataDir = resolve(folder, env.DATA_DIR ?? 'data', isDemo ? 'demo' : '');
  // A folder that the test has named holds only the packages that the test has put there.
  if (!env.DATA_DIR && (isDemo || !env.S3_URL)) await bringPackages(dataDir, packagesFrom?.dataDir);

  const portalProgram = join(rootDir, 'dist/portal.js');
  const variables = {
    HOST: '127.0.0.1',
    PORT: String(port),
    DATA_DIR: 'data',
    DATABASE_URL: '',
    PUBLIC_URL: '',
    SMTP_URL: '',
    IMAP_URL: '',
    BUSY_CALENDAR_URLS: '',
    S3_URL: '',
    S3_ACCESS_KEY: '',
    S3_SECRET_KEY: '',
    // Each test names its own address in X-Forwarded-For, so that tests do not share a rate limit.
    TRUST_PROXY: '127.0.0.1',
    ASSET_URL: '',
    LOG_LEVEL: '',
    ...env,
  };

  async function start(config, moreEnv = {}) {
    await writeFile(join(folder, 'site.config.json'), JSON.stringify(config));
    const options = { cwd: folder, env: { ...variables, ...moreEnv }, ready: /running at (http:\/\/localhost:\d+)\n/ };
    const { PORT, PUBLIC_URL, ASSET_URL, RECAPTCHA_ORIGIN, S3_URL, APP_SECRET } = options.env;
    const started = await withRenderedPages(
      dataDir,
      [config, PORT, PUBLIC_URL, ASSET_URL, RECAPTCHA_ORIGIN, S3_URL],
      () => startProgram([...launcher, process.execPath, portalProgram, 'start', ...args], options),
    );
    // A challenge that a test signs has expired by a clock that is ahead.
    const secret = options.env.CLOCK_AHEAD_MS ? undefined : APP_SECRET || (await readGeneratedSecret(dataDir));
    knownSecrets.set(origin, secret);
    return started;
  }

  async function cleanUp() {
    knownSecrets.delete(origin);
    giveBack();
    await rm(folder, { recursive: true });
  }

  let program = await start(siteConfig).catch(async (error) => {
    await cleanUp();
    throw error;
  });

  async function commandWith(moreEnv, ...words) {
    const options = { cwd: folder, env: { ...process.env, ...variables, ...moreEnv } };
    return (await promisify(execFile)(process.execPath, [portalProgram, ...words], options)).stdout;
  }

  return {
    url: program.match[1],
    port,
    dataDir,
    pid: () => program.pid,
    output: () => program.output(),
    /** Runs another `portal` command with the same settings, and gives what it printed. */
    command: (...words) => commandWith({}, ...words),
    commandWith,
    async restart(config = siteConfig, moreEnv = {}) {
      await program.stop();
      program = await start(config, moreEnv);
    },
    /** SIGKILL. The data stays, for `start`. */
    kill: () => program.stop('SIGKILL'),
    /** SIGTERM. Gives the exit code. */
    terminate: () => program.stop(),
    /** After `kill` or `terminate`: on the same port and data. */
    async start(moreEnv = {}) {
      program = await start(siteConfig, moreEnv);
    },
    async stop() {
      await program.stop();
      await cleanUp();
    },
  };
}

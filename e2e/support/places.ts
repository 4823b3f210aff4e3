import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { openDatabase } from '../../server/src/platform/database/open-database.ts';
import { rootDir, startPortal } from './portal.ts';
import { borrowPort } from './processes.ts';
import { bringPackages } from './published-files.ts';
import { test as base } from './worker-fixtures.ts';

export { expect } from '@playwright/test';

const portalProgram = join(rootDir, 'dist/portal.js');

/** A stand-in for reCAPTCHA, to which a token is the name of its action. Proof of work would slow the writers down. */
async function startBotCheck() {
  const server = createServer(async (request, response) => {
    // A portal that is killed leaves its request unfinished.
    const action = new URLSearchParams(await text(request).catch(() => '')).get('response');
    response.end(JSON.stringify({ success: true, score: 0.9, action, hostname: 'localhost' }));
  });
  // The pages name this port too.
  const { port, giveBack } = await borrowPort();
  await once(server.listen(port, '127.0.0.1').unref(), 'listening');
  return {
    env: { RECAPTCHA_SITE_KEY: 'site', RECAPTCHA_SECRET_KEY: 'secret', RECAPTCHA_ORIGIN: `http://127.0.0.1:${port}` },
    stop: () => once(server.close(), 'close').then(giveBack),
  };
}

/** Where a portal keeps its data. Unlike with `startPortal`, commands run there before, beside or without a server. */
async function createPlace(variables) {
  const folder = await mkdtemp(join(tmpdir(), 'portal-place-'));
  const dataDir = join(folder, 'data');
  const env = { DATA_DIR: dataDir, DATABASE_URL: '', S3_URL: '', APP_SECRET: '', ...variables };
  const portals = [];

  return {
    folder,
    dataDir,
    env,

    run(words, moreEnv = {}) {
      // Playwright forces colour, of which Node warns if NO_COLOR is set.
      const options = { cwd: folder, env: { ...process.env, FORCE_COLOR: undefined, ...env, ...moreEnv } };
      return new Promise((resolve) => {
        execFile(process.execPath, [portalProgram, ...words], options, (error, stdout, stderr) =>
          resolve({ code: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
        );
      });
    },

    /** Saves the first start from compressing the build. */
    copyPackages: () => bringPackages(dataDir),

    async start(moreEnv = {}, siteConfig = {}) {
      const portal = await startPortal({ env: { ...env, ...moreEnv }, siteConfig });
      portals.push(portal);
      return portal;
    },

    /** On SQLite this process may keep the file open afterwards, which a restore would take for a server. */
    async withDatabase(work) {
      const database = await openDatabase({ dataDir, databaseUrl: env.DATABASE_URL || undefined });
      return work(database).finally(() => database.destroy());
    },

    async remove() {
      for (const portal of portals) await portal.stop();
      await rm(folder, { recursive: true });
    },
  };
}

export const test = base.extend({
  newPlace: async ({ postgres }, use) => {
    const botCheck = await startBotCheck();
    const places = [];

    await use(async (database = 'SQLite', variables = {}) => {
      const DATABASE_URL = database === 'PostgreSQL' ? await postgres.createDatabase() : '';
      const place = await createPlace({ ...botCheck.env, DATABASE_URL, ...variables });
      places.push(place);
      return place;
    });

    for (const place of places) await place.remove();
    await botCheck.stop();
  },
});

import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { InjectOptions, LightMyRequestResponse } from 'fastify';
import { sessionCookies } from '../../identity/accounts/session-cookies.ts';
import { startSession } from '../../identity/accounts/sessions.ts';
import { openDatabase } from '../../platform/database/open-database.ts';
import type { Dependencies } from '../../platform/dependencies.ts';
import { loadSettings } from '../../platform/settings/settings.ts';
import { demoEmails, fillDemo } from '../demo/demo.ts';
import { type Assembly, openDependencies } from '../portal/open-portal.ts';

export type Viewer = keyof typeof demoEmails;
export type DemoApi = (viewer: Viewer, call: InjectOptions) => Promise<LightMyRequestResponse>;

async function logIn({ database, clock }: Dependencies, viewer: Viewer): Promise<string> {
  const account = database.selectFrom('users').select('id').where('email', '=', demoEmails[viewer]);
  const { id: userId } = await account.executeTakeFirstOrThrow();
  return startSession(database, { userId, rememberMe: false, now: clock() });
}

/**
 * Lends the real API with the demo's records, in a temporary folder. It reads none of this machine's settings, listens
 * on no port, and sends no mail.
 */
export async function withDemoApi(assembly: Assembly, work: (api: DemoApi) => Promise<void>): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'portal-gate-'));
  const settings = await loadSettings({ LOG_LEVEL: 'silent' }, folder);
  const database = await openDatabase(settings, settings.site.timeZone);

  try {
    const dependencies = await openDependencies(assembly, settings, database);
    await fillDemo(dependencies);
    const app = await assembly.createApp(dependencies);
    const tokens = { client: await logIn(dependencies, 'client'), founder: await logIn(dependencies, 'founder') };
    const { tokenName } = sessionCookies(settings);

    await work((viewer, call) => app.inject({ ...call, cookies: { [tokenName]: tokens[viewer] } })).finally(() =>
      app.close(),
    );
  } finally {
    await database.destroy();
    await rm(folder, { recursive: true, force: true });
  }
}

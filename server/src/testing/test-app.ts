import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { createApp } from '../app.ts';
import { features } from '../features.ts';
import { createAccount } from '../identity/accounts/accounts.ts';
import { createAltcha } from '../platform/bot-check/altcha.ts';
import { chooseBotCheck } from '../platform/bot-check/choose-bot-check.ts';
import type { Database } from '../platform/database/open-database.ts';
import type { Tables } from '../platform/database/tables.ts';
import { chooseFileStore } from '../platform/files/choose-file-store.ts';
import { MailSender } from '../platform/mail/mail-sender.ts';
import { loadSettings } from '../platform/settings/settings.ts';
import { watchLivePages } from '../site/releases/live-pages.ts';
import { createTestFolder, openTestDatabase } from './test-database.ts';
import { ana, Visitor } from './visitor.ts';

export interface TestAppOptions {
  variables?: NodeJS.ProcessEnv;
  /** The content of its `site.config.json`. */
  siteConfig?: object;
  /** Another test app's database, to make this a second instance of the same site. */
  database?: Database;
}

// Instances of one site read one clock. With a clock each, they would differ by however long the second took to start.
const timeByDatabase = new WeakMap<Database, { startMs: number; nowMs: number }>();

/** The real API on a real database, with a clock that stands still until the test moves it. Mail stays queued. */
export async function createTestApp(options: TestAppOptions = {}) {
  const folder = await createTestFolder();
  if (options.siteConfig) await writeFile(join(folder, 'site.config.json'), JSON.stringify(options.siteConfig));
  const settings = await loadSettings(options.variables ?? {}, folder);
  const database = options.database ?? (await openTestDatabase());

  const startMs = Date.now();
  const time = timeByDatabase.get(database) ?? { startMs, nowMs: startMs };
  timeByDatabase.set(database, time);
  const clock = () => new Date(time.nowMs);

  const appSecret = settings.appSecret ?? 'the secret that test instances share';
  const needs = { database, clock, appSecret };
  // The library also checks a challenge against the system's date, which will overtake the dates that tests set.
  const clockNeverBehind = () => new Date(Math.max(time.nowMs, time.startMs));
  const botCheck = settings.recaptcha
    ? chooseBotCheck(settings, needs)
    : createAltcha({ ...needs, clock: clockNeverBehind, cost: 1, derivations: 4 });

  const files = chooseFileStore(settings);
  const mailSender = new MailSender(database, clock);
  const logs: string[] = [];
  const logStream = { write: (line: string) => logs.push(line) };
  const hasLivePage = watchLivePages({ files, clock });
  const dependencies = { ...needs, settings, files, botCheck, mailSender, features, hasLivePage };
  const app = await createApp({ ...dependencies, logStream });
  onTestFinished(() => app.close());

  return {
    ...dependencies,
    app,
    logs,
    visitor: (address?: string) => new Visitor(app, address),
    rows: <Table extends keyof Tables>(table: Table) => database.selectFrom(table).selectAll().execute(),

    passTime(ms: number): void {
      time.nowMs += ms;
    },

    async signedInClient(username = 'ana'): Promise<Visitor> {
      const client = new Visitor(app);
      const email = `${username}@example.com`;
      await client.register({ username, email });
      await client.logIn({ email });
      return client;
    },

    async signedInFounder(firstName = 'Max'): Promise<Visitor> {
      const username = firstName.toLowerCase();
      const account = { ...ana, firstName, username, email: `${username}@agency.test` };
      await createAccount(database, { ...account, role: 'staff', language: 'en' }, clock());
      const founder = new Visitor(app);
      await founder.logIn({ email: account.email });
      return founder;
    },
  };
}

import { randomUUID } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { CompanyRole } from '@brace/contract';
import { sessionMarkerCookie } from '@brace/contract';
import { onTestFinished } from 'vitest';
import { createApp } from '../app.ts';
import { features } from '../features.ts';
import { insertAccount, lockAccount, type NewAccount } from '../identity/accounts/accounts.ts';
import { canConfirm } from '../identity/accounts/is-confirmed.ts';
import { hashPassword } from '../identity/accounts/passwords.ts';
import { sessionCookies } from '../identity/accounts/session-cookies.ts';
import { startSession } from '../identity/accounts/sessions.ts';
import { moveInto } from '../identity/companies/join-company.ts';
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

// For a plugin without this name Fastify searches every loaded module, which adds up over thousands of apps.
for (const plugin of features.flatMap(({ routes = {} }) => Object.values(routes).flat())) {
  Reflect.set(plugin, Symbol.for('fastify.display-name'), plugin.name || 'routes');
}

let anasPasswordHash: Promise<string> | undefined;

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

  /** Hashing a password twice takes longer than most tests, so this skips the forms. They have their own tests. */
  async function signedIn(details: Omit<NewAccount, 'password' | 'language'>): Promise<Visitor> {
    anasPasswordHash ??= hashPassword(ana.password);
    const account = { ...details, language: 'en', passwordHash: await anasPasswordHash } as const;
    const { id: userId } = await insertAccount(database, account, clock());

    const visitor = new Visitor(app);
    const token = await startSession(database, { userId, rememberMe: false, now: clock() });
    visitor.cookies = { [sessionCookies(settings).tokenName]: token, [sessionMarkerCookie]: randomUUID() };
    return visitor;
  }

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
      const email = `${username}@example.com`;
      if (!(await canConfirm(dependencies))) return signedIn({ ...ana, username, email, role: 'client' });

      // Only the form mails the link that confirms the address.
      const client = new Visitor(app);
      await client.register({ username, email });
      await client.logIn({ email });
      return client;
    },

    /** A colleague of that client's, without the invitation, which has its own tests. */
    async signedInMember(client: Visitor, companyRole: CompanyRole, username: string): Promise<Visitor> {
      const firstName = username.replace(/^./, (letter) => letter.toUpperCase());
      const member = await signedIn({ ...ana, firstName, username, email: `${username}@example.com`, role: 'client' });
      const { company } = (await client.get('/auth/me')).json();
      const account = await lockAccount(database, (await member.get('/auth/me')).json().id);
      await moveInto(database, account, { companyId: company.id, companyRole }, clock());
      return member;
    },

    signedInFounder(firstName = 'Max'): Promise<Visitor> {
      const username = firstName.toLowerCase();
      return signedIn({ ...ana, firstName, username, email: `${username}@agency.test`, role: 'staff' });
    },
  };
}

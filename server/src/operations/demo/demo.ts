import { join } from 'node:path';
import { createAccount, type NewAccount } from '../../identity/accounts/accounts.ts';
import { createPasswordlessAccount } from '../../identity/accounts/passwordless-account.ts';
import { hashPassword } from '../../identity/accounts/passwords.ts';
import { anybody } from '../../identity/writes/callers.ts';
import { writer } from '../../identity/writes/write.ts';
import type { Database } from '../../platform/database/open-database.ts';
import type { Dependencies } from '../../platform/dependencies.ts';
import type { Demo } from '../../platform/feature.ts';
import type { Settings } from '../../platform/settings/settings.ts';
import { newToken } from '../../platform/text/secret-token.ts';
import { hourMs } from '../../platform/time/clock.ts';

const client: NewAccount = {
  firstName: 'Demo',
  lastName: 'Client',
  username: 'demo-client',
  email: 'client@example.com',
  password: 'Demo-client-1!',
  role: 'client',
  language: 'en',
};

const founder: NewAccount = {
  firstName: 'Demo',
  lastName: 'Founder',
  username: 'demo-founder',
  email: 'founder@example.com',
  password: 'Demo-founder-1!',
  role: 'staff',
  language: 'en',
};

const ivan = { firstName: 'Иван', lastName: 'Примеров', email: 'ivan@example.com', language: 'bg' } as const;

const erika = { firstName: 'Erika', lastName: 'Mustermann', email: 'erika@example.com', language: 'de' } as const;

export const demoEmails = { client: client.email, founder: founder.email };

export const demoLogins = [
  `Demo client:  ${client.email}  ${client.password}`,
  `Demo founder: ${founder.email}  ${founder.password}`,
].join('\n');

/** The demo's passwords are public, so it must never open the real database or bucket, nor let its office mail anybody. */
export function demoSettings(settings: Settings): Settings {
  return {
    ...settings,
    dataDir: join(settings.dataDir, 'demo'),
    databaseUrl: undefined,
    s3: undefined,
    smtpUrl: undefined,
    alertUrl: undefined,
  };
}

/** Fills an empty database, and leaves any other as it is. */
export function fillDemo(dependencies: Dependencies): Promise<void> {
  const write = writer(dependencies);
  return write(anybody, async (transaction, start) => {
    if (await transaction.selectFrom('users').select('id').limit(1).executeTakeFirst()) return;

    const ago = (hours: number) => new Date(start.now.getTime() - hours * hourMs);
    const actor = await createAccount(transaction, founder, ago(80 * 24));
    const demo: Demo = {
      client: await createAccount(transaction, client, ago(80 * 24)),
      baker: await storeOtherClient(transaction, ivan, ago(200)),
      hotelier: await storeOtherClient(transaction, erika, ago(120)),
      files: dependencies.files,
      hoursAgo: (hours) => ({ ...start, actor, now: ago(hours) }),
    };
    for (const feature of dependencies.features) await feature.demo?.(transaction, demo);

    // The samples' past is made up, so nobody is told of it.
    await transaction.deleteFrom('outbox').execute();
  });
}

/** With a password that nobody knows, so that the office shows them as active. */
async function storeOtherClient(transaction: Database, person: typeof ivan | typeof erika, now: Date) {
  const account = await createPasswordlessAccount(
    transaction,
    { ...person, role: 'client', unconfirmedSince: null },
    now,
  );
  const passwordHash = await hashPassword(newToken());
  await transaction.updateTable('users').set({ passwordHash }).where('id', '=', account.id).execute();
  return account;
}

import { join } from 'node:path';
import type { CompanyRole } from '@brace/contract';
import { createAccount, type NewAccount } from '../../identity/accounts/accounts.ts';
import { createPasswordlessAccount } from '../../identity/accounts/passwordless-account.ts';
import { hashPassword } from '../../identity/accounts/passwords.ts';
import { editCompany } from '../../identity/companies/company-details.ts';
import { moveInto } from '../../identity/companies/join-company.ts';
import { anybody } from '../../identity/writes/callers.ts';
import { writer } from '../../identity/writes/write.ts';
import type { Database } from '../../platform/database/open-database.ts';
import type { Dependencies } from '../../platform/dependencies.ts';
import type { Demo } from '../../platform/feature.ts';
import type { Account } from '../../platform/records/account.ts';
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

const colleague = { firstName: 'Demo', role: 'client', language: 'en' } as const;
const developer: NewAccount = {
  ...colleague,
  lastName: 'Developer',
  username: 'demo-developer',
  email: 'developer@example.com',
  password: 'Demo-developer-1!',
};
const bookkeeper: NewAccount = {
  ...colleague,
  lastName: 'Accounts',
  username: 'demo-accounts',
  email: 'accounts@example.com',
  password: 'Demo-accounts-1!',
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
  `The client's developer:  ${developer.email}  ${developer.password}`,
  `The client's bookkeeper: ${bookkeeper.email}  ${bookkeeper.password}`,
].join('\n');

/** The demo's passwords are public, so it must never open the real database or bucket, nor let its office mail anybody. */
export function demoSettings(settings: Settings): Settings {
  return {
    ...settings,
    dataDir: join(settings.dataDir, 'demo'),
    databaseUrl: undefined,
    s3: undefined,
    smtpUrl: undefined,
    imap: undefined,
    busyCalendarUrls: [],
    alertUrl: undefined,
    stripe: undefined,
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
      ...(await storeCompany(transaction, ago)),
      baker: await storeOtherClient(transaction, ivan, ago(200)),
      hotelier: await storeOtherClient(transaction, erika, ago(120)),
      settings: dependencies.settings,
      files: dependencies.files,
      hoursAgo: (hours) => ({ ...start, actor, now: ago(hours) }),
    };
    for (const feature of dependencies.features) await feature.demo?.(transaction, demo);

    // The samples' past is made up, so nobody is told of it.
    await transaction.deleteFrom('outbox').execute();
  });
}

/** One person for each role. */
async function storeCompany(transaction: Database, ago: (hours: number) => Date) {
  const owner = await createAccount(transaction, client, ago(80 * 24));
  const { companyId } = owner;
  const details = { name: 'Example Outfitters', address: '1 Example Street\nNew York, NY 10001', country: 'US' };
  await editCompany(transaction, companyId, details);

  async function addMember(person: NewAccount, companyRole: CompanyRole, now: Date): Promise<Account> {
    return moveInto(transaction, await createAccount(transaction, person, now), { companyId, companyRole }, now);
  }
  await addMember(bookkeeper, 'billing', ago(70 * 24));
  return { client: owner, developer: await addMember(developer, 'technical', ago(75 * 24)) };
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

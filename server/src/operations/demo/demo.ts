import { join } from 'node:path';
import { sampleOrders } from '../../features/orders/sample-orders.ts';
import { storeSampleOrder } from '../../features/orders/store-sample-order.ts';
import { storeSampleSupport } from '../../features/support/sample-support.ts';
import type { NewAccount } from '../../identity/accounts/accounts.ts';
import { createAccount } from '../../identity/accounts/accounts.ts';
import { anybody } from '../../identity/writes/callers.ts';
import { writer } from '../../identity/writes/write.ts';
import type { Dependencies } from '../../platform/dependencies.ts';
import type { Settings } from '../../platform/settings/settings.ts';
import { dayMs } from '../../platform/time/clock.ts';
import { storeSampleOffice } from './sample-office.ts';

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
  };
}

/** Fills an empty database, and leaves any other as it is. */
export function fillDemo(dependencies: Dependencies): Promise<void> {
  const write = writer(dependencies);
  return write(anybody, async (transaction, start) => {
    if (await transaction.selectFrom('users').select('id').limit(1).executeTakeFirst()) return;
    const joinedAt = new Date(start.now.getTime() - 80 * dayMs);
    const act = { ...start, actor: await createAccount(transaction, founder, joinedAt) };
    const account = await createAccount(transaction, client, joinedAt);
    for (const sample of sampleOrders) await storeSampleOrder(transaction, sample, account, act);
    await storeSampleSupport(transaction, dependencies.files, account, act);
    await storeSampleOffice(transaction, act);
    // The samples' past is made up, so nobody is told of it.
    await transaction.deleteFrom('outbox').execute();
  });
}

import type { Database } from '../../platform/database/open-database.ts';
import type { Account } from '../../platform/records/account.ts';
import type { Settings } from '../../platform/settings/settings.ts';
import { sealingKey } from '../../platform/text/sealed-text.ts';

export function findFactor(database: Database, userId: string) {
  return database.selectFrom('secondFactors').selectAll().where('userId', '=', userId).executeTakeFirst();
}

/** Its recovery codes go with it. Gives whether there was one. */
export async function deleteFactor(transaction: Database, userId: string): Promise<boolean> {
  const { numDeletedRows } = await transaction
    .deleteFrom('secondFactors')
    .where('userId', '=', userId)
    .executeTakeFirstOrThrow();
  return numDeletedRows > 0;
}

export function isFactorRequired({ role }: Account, { isHttps }: Settings): boolean {
  return role === 'staff' && isHttps;
}

export function factorKey(appSecret: string, userId: string): Buffer {
  return sealingKey(appSecret, userId, 'second factor');
}

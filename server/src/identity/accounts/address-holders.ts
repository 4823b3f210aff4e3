import { visibleAddress } from '@brace/contract';
import type { Database } from '../../platform/database/open-database.ts';
import { addressKey, foldCase } from '../../platform/text/address-key.ts';

/** One at most, unless release 0.1.0 took two spellings of the address for two accounts. */
export function holdersOf(database: Database, address: string) {
  const key = addressKey(address);
  return database
    .selectFrom('users')
    .select(['id', 'email', 'emailKey'])
    .where((where) => where.or({ emailKey: key, sharedEmailKey: key }))
    .orderBy('createdAt')
    .execute();
}

/** The account that an address names. Of several, the one whose spelling is closest. */
export async function findHolder(database: Database, address: string) {
  const holders = await holdersOf(database, address);
  const spelt = (spelling: string) => holders.find(({ email }) => foldCase(email) === foldCase(spelling));
  return spelt(address) ?? spelt(visibleAddress(address)) ?? holders[0];
}

/** Its id, or one that nothing has. */
export async function holderId(database: Database, address: string): Promise<string> {
  return (await findHolder(database, address))?.id ?? '';
}

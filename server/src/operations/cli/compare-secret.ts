import { createHmac } from 'node:crypto';
import type { Database } from '../../platform/database/open-database.ts';

const warning = [
  'Warning: APP_SECRET differs from that of the last instance that started on this database.',
  'Unless you have just changed it, give every instance the same one, or bot checks and reset codes will fail at random.',
].join(' ');

/** Leaves a fingerprint of the secret for the next start, and gives a warning if the last start left another. */
export function compareSecret(database: Database, appSecret: string): Promise<string | undefined> {
  // 32 bits tell two secrets apart, and give away nothing of use.
  const value = createHmac('sha256', appSecret).update('fingerprint').digest().readInt32BE();

  return database.transaction().execute(async (transaction) => {
    // The idle update locks the row and returns it, so instances that start together take turns.
    const last = await transaction
      .insertInto('counters')
      .values({ name: 'secretFingerprint', value })
      .onConflict((conflict) => conflict.column('name').doUpdateSet({ name: 'secretFingerprint' }))
      .returning('value')
      .executeTakeFirstOrThrow();
    if (last.value === value) return undefined;

    await transaction.updateTable('counters').set({ value }).where('name', '=', 'secretFingerprint').execute();
    return warning;
  });
}

import type { Kysely } from 'kysely';
import { addressKey, hashToken } from './frozen/address-key.ts';
import type { ReleasedTables } from './frozen/released-tables.ts';
import type { Migration } from './migration.ts';

export const addressKeys: Migration = {
  name: '020-address-keys',
  statements: [
    'alter table users add column shared_email_key text',
    'create index users_by_shared_email on users (shared_email_key)',
  ],
  async backfill(transaction) {
    await rekeyAccounts(transaction.withTables());
    await rekeyGuests(transaction.withTables());
  },
};

/** Where two accounts turn out to have one address, both stay, and the second shares the key of the first. */
async function rekeyAccounts(transaction: Kysely<ReleasedTables>): Promise<void> {
  const users = transaction.selectFrom('users').select(['id', 'email', 'emailKey']).where('closedAt', 'is', null);
  const changed = (await users.orderBy('createdAt').execute()).filter(
    (user) => addressKey(user.email) !== user.emailKey,
  );
  const ownKey = (id: string) => `shared:${id}`;

  // All step aside first, since one's new key may be another's old one.
  for (const { id, emailKey } of changed) await moveAccount(transaction, id, emailKey, ownKey(id));

  for (const { id, email } of changed) {
    const key = addressKey(email);
    if (await transaction.selectFrom('users').select('id').where('emailKey', '=', key).executeTakeFirst()) {
      await transaction.updateTable('users').set({ sharedEmailKey: key }).where('id', '=', id).execute();
    } else {
      await moveAccount(transaction, id, ownKey(id), key);
    }
  }
}

/** An open reset code or invitation is found by the hash of the key, so it moves along. */
async function moveAccount(transaction: Kysely<ReleasedTables>, id: string, from: string, to: string): Promise<void> {
  await transaction.updateTable('users').set({ emailKey: to }).where('id', '=', id).execute();
  await transaction.deleteFrom('passwordResets').where('addressKey', '=', hashToken(to)).execute();
  await transaction
    .updateTable('passwordResets')
    .set({ addressKey: hashToken(to) })
    .where('addressKey', '=', hashToken(from))
    .execute();
}

async function rekeyGuests(transaction: Kysely<ReleasedTables>): Promise<void> {
  const meetings = transaction.selectFrom('meetings').select(['id', 'guestEmail', 'guestEmailKey']);

  for (const { id, guestEmail, guestEmailKey } of await meetings.execute()) {
    const key = guestEmail && addressKey(guestEmail);
    if (key === guestEmailKey) continue;
    await transaction.updateTable('meetings').set({ guestEmailKey: key }).where('id', '=', id).execute();
  }
}

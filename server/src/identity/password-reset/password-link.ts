import type { Database } from '../../platform/database/open-database.ts';
import type { Account } from '../../platform/records/account.ts';
import { instantAfter } from '../../platform/time/clock.ts';
import { hashCode, lockReset, newCode, updateReset } from './reset-records.ts';

/** The path of a page on which the account's owner chooses a password. It replaces any earlier code. */
export async function issuePasswordLink(
  transaction: Database,
  { id, email }: Account,
  { lifetimeMs, appSecret, now }: { lifetimeMs: number; appSecret: string; now: Date },
): Promise<string> {
  const code = newCode();
  await updateReset(transaction, await lockReset(transaction, email), {
    codeHash: hashCode(appSecret, id, code),
    codeExpiresAt: instantAfter(now, lifetimeMs),
    // A stranger's guesses at an earlier code must not spoil a link that the agency has given out.
    wrongTries: 0,
    wrongTriesToday: 0,
    language: null,
  });
  return `/reset-password?${new URLSearchParams({ email, code, welcome: 'true' })}`;
}

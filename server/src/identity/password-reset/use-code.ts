import { timingSafeEqual } from 'node:crypto';
import { type Language, type PasswordReset, parseLanguage, type ResetCode } from '@brace/contract';
import type { Database } from '../../platform/database/open-database.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { readCount } from '../../platform/mail/recipient-cap.ts';
import type { Act } from '../../platform/records/act.ts';
import { dayMs, instantAfter, msUntil } from '../../platform/time/clock.ts';
import { lockAccountByEmail } from '../accounts/accounts.ts';
import { holderId } from '../accounts/address-holders.ts';
import { holdCompanyOf, membersOf } from '../accounts/membership.ts';
import { hashPassword } from '../accounts/passwords.ts';
import { endSessionsOf } from '../accounts/sessions.ts';
import { refuseCommonPassword } from '../accounts/staff-passwords.ts';
import { voidInvitationsOf } from '../companies/open-invitations.ts';
import { queueNotice } from '../notices/account-notices.ts';
import { anybody } from '../writes/callers.ts';
import type { Write } from '../writes/write.ts';
import { codeCap, lastEnd, triesBlockedUntil, wrongTriesToday } from './daily-limits.ts';
import { hashCode, lockExistingReset, type Reset, updateReset, voidReset } from './reset-records.ts';

const wrongTriesPerCode = 5;

/** Checks the code without using it up. */
export function confirmCode(write: Write, attempt: ResetCode): Promise<void> {
  return withCode(write, attempt, async () => {});
}

/** The notice comes in the language that this request names, else in that of the code, else in the browser's. */
export async function resetPassword(
  write: Write,
  request: PasswordReset & { browserLanguage?: Language },
): Promise<void> {
  const passwordHash = await hashPassword(request.newPassword);

  await withCode(write, request, async (transaction, { account, reset }, act) => {
    // Only now: before the code is proved, the refusal would tell a stranger whose account is staff.
    await refuseCommonPassword(account, request.newPassword, act.site.name);
    await voidReset(transaction, account.email);
    // The code came by mail, so it proves the address too. Whoever knew the old password may have asked for another.
    const changes = { passwordHash, unconfirmedSince: null, pendingEmail: null };
    await transaction.updateTable('users').set(changes).where('id', '=', account.id).execute();
    await endSessionsOf(transaction, account.id);
    await voidInvitationsOf(transaction, account);
    // A first password replaces nothing, and is no cause for alarm.
    if (account.passwordHash === null) return;

    const language = parseLanguage(request.language) ?? reset.language ?? request.browserLanguage ?? account.language;
    const reader = { ...account, ...changes, language };
    // An account from before addresses were confirmed may have been a stranger's, who has let others in.
    const colleagues = (await membersOf(transaction, account.companyId)).filter(({ id }) => id !== account.id);
    await queueNotice(transaction, { event: 'passwordReset', account: reader, colleagues }, act);
  });
}

type Holder = Awaited<ReturnType<typeof lockAccountByEmail>>;

async function withCode(
  write: Write,
  attempt: ResetCode,
  use: (transaction: Database, proved: { account: NonNullable<Holder>; reset: Reset }, act: Act) => Promise<void>,
): Promise<void> {
  const refusal = await write(anybody, async (transaction, act) => {
    await holdCompanyOf(transaction, await holderId(transaction, attempt.email));
    const account = await lockAccountByEmail(transaction, attempt.email);
    const reset = await lockExistingReset(transaction, attempt.email);
    const isRight = reset && (await tryCode(transaction, { reset, account, code: attempt.code }, act));
    if (!isRight || !account) return { retryAt: await blockedUntil(transaction, attempt.email, act.now) };

    await use(transaction, { account, reset }, act);
    return undefined;
  });

  // Thrown inside the transaction, it would undo the count of wrong tries.
  if (refusal) {
    const advice = refusal.retryAt
      ? `No code will work before ${refusal.retryAt}.`
      : 'Please request a new reset code.';
    throw new ApiError(400, 'invalidResetCode', `Invalid or expired reset code. ${advice}`).with(refusal);
  }
}

function isOpen({ codeHash, codeExpiresAt, wrongTries }: Reset, now: Date): boolean {
  return codeHash !== null && msUntil(codeExpiresAt, now) > 0 && wrongTries < wrongTriesPerCode;
}

/** Only a guess that could have been right counts as a wrong try. */
async function tryCode(
  transaction: Database,
  { reset, account, code }: { reset: Reset; account: Holder; code: string },
  { appSecret, now }: Act,
): Promise<boolean> {
  if (!reset.codeHash || !isOpen(reset, now) || triesBlockedUntil(reset, now)) return false;

  const guess = hashCode(appSecret, account?.id ?? '', code);
  if (timingSafeEqual(Buffer.from(guess), Buffer.from(reset.codeHash)) && account) return true;

  const triesSoFar = wrongTriesToday(reset, now);
  await updateReset(transaction, reset, {
    wrongTries: reset.wrongTries + 1,
    wrongTriesToday: triesSoFar + 1,
    dayEndsAt: triesSoFar === 0 ? instantAfter(now, dayMs) : reset.dayEndsAt,
  });
  return false;
}

/** Asking for a new code does not help while the day's tries are used up, or its codes are and the last is spent. */
async function blockedUntil(transaction: Database, email: string, now: Date): Promise<string | undefined> {
  const reset = await lockExistingReset(transaction, email);
  if (!reset) return undefined;

  const codes = await readCount(transaction, codeCap, email, now);
  const hasNoCodeLeft = codes && codes.left <= 0 && !isOpen(reset, now);
  return lastEnd(triesBlockedUntil(reset, now), hasNoCodeLeft ? codes.resetsAt : undefined);
}

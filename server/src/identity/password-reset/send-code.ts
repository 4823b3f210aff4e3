import { type CodeRequested, type Language, resendCooldownSeconds } from '@brace/contract';
import type { Database } from '../../platform/database/open-database.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { queueMailAbout } from '../../platform/mail/mail-topics.ts';
import { isWithinCap, readCount } from '../../platform/mail/recipient-cap.ts';
import type { Act } from '../../platform/records/act.ts';
import { hourMs, instantAfter, minuteMs } from '../../platform/time/clock.ts';
import { msLeft } from '../../platform/time/limit-windows.ts';
import { findAccountByEmail } from '../accounts/accounts.ts';
import { codeMail } from './code-mail.ts';
import { codeCap, lastEnd, triesBlockedUntil } from './daily-limits.ts';
import { hashCode, lockExistingReset, lockReset, newCode, type Reset, updateReset } from './reset-records.ts';

const codeMinutes = 10;
const cooldownMs = resendCooldownSeconds * 1000;
const resendWindowMs = hourMs;
const maxResends = 3;

interface CodeRequest {
  email: string;
  /** Without one, the mail comes in the account's. */
  language?: Language;
}

/** With `retryAt`, no code can come or work until then. */
type Outcome = Pick<CodeRequested, 'retryAt'>;

export async function requestCode(transaction: Database, request: CodeRequest, act: Act): Promise<Outcome> {
  const reset = await lockReset(transaction, request.email);
  if (msLeft(reset.cooldownEndsAt, cooldownMs, act.now) === 0) {
    await updateReset(transaction, reset, { requestedAt: act.now.toISOString(), resends: 0 });
    await sendCode(transaction, reset, request, act);
  }
  return outcomeOf(transaction, reset, request, act.now);
}

/** A resend carries no bot token, so it leans on a recent request that did. Sends nothing while there is a wait. */
export async function resendCode(
  transaction: Database,
  request: CodeRequest,
  act: Act,
): Promise<Outcome & { waitMs: number }> {
  const { now } = act;
  const reset = await lockExistingReset(transaction, request.email);
  if (!reset || !canResend(reset, now)) {
    const message = 'The code cannot be sent again. Please request a new reset code.';
    throw new ApiError(400, 'resendUnavailable', message).with(
      reset ? await outcomeOf(transaction, reset, request, now) : {},
    );
  }

  const waitMs = msLeft(reset.cooldownEndsAt, cooldownMs, now);
  if (waitMs === 0) {
    await updateReset(transaction, reset, { resends: reset.resends + 1 });
    await sendCode(transaction, reset, request, act);
  }
  return { waitMs, ...(await outcomeOf(transaction, reset, request, now)) };
}

function canResend({ requestedAt, resends }: Reset, now: Date): boolean {
  return requestedAt !== null && now.getTime() - Date.parse(requestedAt) < resendWindowMs && resends < maxResends;
}

async function outcomeOf(transaction: Database, reset: Reset, { email }: CodeRequest, now: Date): Promise<Outcome> {
  const codes = await readCount(transaction, codeCap, email, now);
  return { retryAt: lastEnd(triesBlockedUntil(reset, now), codes && codes.left < 0 ? codes.resetsAt : undefined) };
}

async function sendCode(transaction: Database, reset: Reset, { email, language }: CodeRequest, act: Act) {
  const { appSecret, site, now } = act;
  await updateReset(transaction, reset, { cooldownEndsAt: instantAfter(now, cooldownMs) });
  // Past the cap, the code that was mailed last stays valid.
  if (!(await isWithinCap(transaction, codeCap, email, now))) return;

  // An unknown address gets a code too, which nobody is told, so that both take much the same work.
  const account = await findAccountByEmail(transaction, email);
  const code = newCode();
  const expiresAt = instantAfter(now, codeMinutes * minuteMs);
  await updateReset(transaction, reset, {
    codeHash: hashCode(appSecret, account?.id ?? '', code),
    codeExpiresAt: expiresAt,
    wrongTries: 0,
    language: language ?? null,
  });
  if (!account) return;

  const reader = { ...account, language: language ?? account.language };
  const mail = codeMail(reader, { code, minutes: codeMinutes, agency: site.name, expiresAt });
  await queueMailAbout(transaction, mail, { about: [account.id], accountId: account.id, now });
}

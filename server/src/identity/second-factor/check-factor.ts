import type { Database } from '../../platform/database/open-database.ts';
import type { SecondFactorRow } from '../../platform/database/tables.ts';
import type { Account } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';
import { unseal } from '../../platform/text/sealed-text.ts';
import { hourMs, instantAfter } from '../../platform/time/clock.ts';
import { msLeft } from '../../platform/time/limit-windows.ts';
import { queueNotice } from '../notices/account-notices.ts';
import { factorKey, findFactor } from './factor-records.ts';
import { spendRecoveryCode } from './recovery-codes.ts';
import { isTotpCode, isUnspent, stepOf } from './totp.ts';

const wrongTriesPerHour = 5;

interface FactorRefusal {
  problem: 'totpRequired' | 'wrongTotp' | 'tooManyCodes';
  retryAt?: string;
}

/**
 * Spends the code, if the account has a second factor. Call it once the password is proved and the account is locked.
 * It gives a refusal and does not throw, which would undo the count of wrong tries.
 */
export async function checkFactor(
  transaction: Database,
  account: Account,
  code: string | undefined,
  act: Act,
): Promise<FactorRefusal | undefined> {
  const factor = await findFactor(transaction, account.id);
  if (!factor) return undefined;
  if (!code) return { problem: 'totpRequired' };
  if (isTotpCode(code)) return spendTotp(transaction, account, { factor, code }, act);

  // These cannot be guessed and so have no limit, which leaves the owner a way in while somebody else is guessing.
  if (!(await spendRecoveryCode(transaction, account.id, code))) return { problem: 'wrongTotp' };
  await queueNotice(transaction, { event: 'recoveryCodeUsed', account }, act);
  return undefined;
}

async function spendTotp(
  transaction: Database,
  account: Account,
  { factor, code }: { factor: SecondFactorRow; code: string },
  act: Act,
): Promise<FactorRefusal | undefined> {
  const { appSecret, now } = act;
  const row = transaction.updateTable('secondFactors').where('userId', '=', account.id);
  const isNewHour = msLeft(factor.triesResetAt, hourMs, now) === 0;
  if (!isNewHour && factor.wrongTries >= wrongTriesPerHour) {
    return { problem: 'tooManyCodes', retryAt: factor.triesResetAt ?? undefined };
  }

  const step = stepOf(code, unseal(factor.sealedSecret, factorKey(appSecret, account.id)), now);
  if (step !== undefined && isUnspent(step, factor.lastStep)) {
    await row.set({ lastStep: step }).execute();
    return undefined;
  }

  const wrongTries = isNewHour ? 1 : factor.wrongTries + 1;
  await row.set({ wrongTries, triesResetAt: isNewHour ? instantAfter(now, hourMs) : factor.triesResetAt }).execute();
  if (wrongTries === wrongTriesPerHour) await queueNotice(transaction, { event: 'codesGuessed', account }, act);
  return { problem: 'wrongTotp' };
}

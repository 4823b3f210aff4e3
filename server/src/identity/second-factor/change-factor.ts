import type { FactorSetup } from '@brace/contract';
import type { Database } from '../../platform/database/open-database.ts';
import { ApiError, fieldRefusal } from '../../platform/http/api-error.ts';
import type { Account } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';
import { seal, unseal } from '../../platform/text/sealed-text.ts';
import { instantAfter, msUntil } from '../../platform/time/clock.ts';
import { endSessionsOf } from '../accounts/sessions.ts';
import { queueNotice } from '../notices/account-notices.ts';
import { deleteFactor, factorKey, findFactor } from './factor-records.ts';
import { replaceRecoveryCodes } from './recovery-codes.ts';
import { newTotp, stepOf } from './totp.ts';

// Short, since whoever holds the session can guess at the offered secret's codes without the password.
const offerMs = 15 * 60_000;

/** The secret waits in this session, and any earlier factor goes on working, until a code confirms it. */
export async function offerSecret(transaction: Database, sessionId: string, act: Act<Account>): Promise<FactorSetup> {
  const { actor: account, appSecret, site, now } = act;
  const setup = newTotp(site.name, account.email);
  await transaction
    .updateTable('sessions')
    .set({
      offeredSecret: seal(setup.secret, factorKey(appSecret, account.id)),
      offerEndsAt: instantAfter(now, offerMs),
    })
    .where('id', '=', sessionId)
    .execute();
  return setup;
}

/** Gives the recovery codes. It ends the other sessions, so every session of the account has passed this factor. */
export async function enableFactor(
  transaction: Database,
  { sessionId, code }: { sessionId: string; code: string },
  act: Act<Account>,
): Promise<string[]> {
  const { actor: account, appSecret, now } = act;
  const { offeredSecret, offerEndsAt } = await transaction
    .selectFrom('sessions')
    .select(['offeredSecret', 'offerEndsAt'])
    .where('id', '=', sessionId)
    .executeTakeFirstOrThrow();
  if (!offeredSecret || msUntil(offerEndsAt, now) === 0) {
    throw new ApiError(409, 'setupNotStarted', 'Start the setup again.');
  }

  const lastStep = stepOf(code, unseal(offeredSecret, factorKey(appSecret, account.id)), now);
  if (lastStep === undefined) throw fieldRefusal('totp', 'wrongTotp');

  await deleteFactor(transaction, account.id);
  await transaction
    .insertInto('secondFactors')
    .values({ userId: account.id, sealedSecret: offeredSecret, lastStep, wrongTries: 0 })
    .execute();
  await transaction.updateTable('sessions').set({ offeredSecret: null }).where('id', '=', sessionId).execute();
  await endSessionsOf(transaction, account.id, { except: sessionId });
  await queueNotice(transaction, { event: 'factorEnabled', account }, act);
  return replaceRecoveryCodes(transaction, account.id);
}

export async function renewRecoveryCodes(transaction: Database, act: Act<Account>) {
  const account = act.actor;
  if (!(await findFactor(transaction, account.id))) throw noFactor();
  await queueNotice(transaction, { event: 'recoveryCodesRenewed', account }, act);
  return replaceRecoveryCodes(transaction, account.id);
}

/** Ends every session but the one that is named. */
export async function removeFactor(
  transaction: Database,
  { account, sessionId }: { account: Account; sessionId?: string },
  act: Act,
): Promise<void> {
  if (!(await deleteFactor(transaction, account.id))) throw noFactor();
  await endSessionsOf(transaction, account.id, { except: sessionId });
  await queueNotice(transaction, { event: 'factorRemoved', account }, act);
}

function noFactor(): ApiError {
  return new ApiError(409, 'noSecondFactor', 'This account has no second factor.');
}

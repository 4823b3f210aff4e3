import { type Credentials, problemMessages } from '@brace/contract';
import type { Database } from '../../platform/database/open-database.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { startSession } from '../accounts/sessions.ts';
import { checkFactor, type FactorContext } from '../second-factor/check-factor.ts';
import { admit, type Proof } from './authenticate.ts';

type Login = Pick<Credentials, 'totp'> & { rememberMe: boolean; userAgent?: string };

/** Takes an account whose password is proved past its second factor, and gives the new session's token. */
export async function completeLogin(database: Database, proof: Proof, login: Login, context: FactorContext) {
  const outcome = await database.transaction().execute(async (transaction) => {
    const account = await admit(transaction, proof);
    const refusal = await checkFactor(transaction, account, login.totp, context);
    return refusal ?? { token: await startSession(transaction, { ...login, userId: account.id, now: context.now }) };
  });

  if ('token' in outcome) return outcome.token;
  const { problem, retryAt } = outcome;
  throw new ApiError(problem === 'tooManyCodes' ? 429 : 401, problem, `${problemMessages[problem]}.`).with({ retryAt });
}

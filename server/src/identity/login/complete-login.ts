import { type Credentials, problemMessages } from '@brace/contract';
import { ApiError } from '../../platform/http/api-error.ts';
import { startSession } from '../accounts/sessions.ts';
import { checkFactor } from '../second-factor/check-factor.ts';
import { anybody } from '../writes/callers.ts';
import type { Write } from '../writes/write.ts';
import { admit, type Proof } from './authenticate.ts';

type Login = Pick<Credentials, 'totp'> & { rememberMe: boolean; userAgent?: string };

/** Takes an account whose password is proved past its second factor, and gives the new session's token. */
export async function completeLogin(write: Write, proof: Proof, login: Login) {
  const outcome = await write(anybody, async (transaction, act) => {
    const account = await admit(transaction, proof);
    const refusal = await checkFactor(transaction, account, login.totp, act);
    return refusal ?? { token: await startSession(transaction, { ...login, userId: account.id, now: act.now }) };
  });

  if ('token' in outcome) return outcome.token;
  const { problem, retryAt } = outcome;
  throw new ApiError(problem === 'tooManyCodes' ? 429 : 401, problem, `${problemMessages[problem]}.`).with({ retryAt });
}

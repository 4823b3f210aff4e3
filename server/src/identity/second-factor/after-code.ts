import type { OwnerProof } from '@brace/contract';
import type { FastifyRequest } from 'fastify';
import { fieldRefusal } from '../../platform/http/api-error.ts';
import type { Account } from '../../platform/records/account.ts';
import { signedIn } from '../writes/callers.ts';
import type { Work, Write } from '../writes/write.ts';
import { checkFactor } from './check-factor.ts';

/** A signed-in write, but only with a code from the factor that the account has now, if any. */
export async function afterCode<Answer>(
  write: Write,
  request: FastifyRequest<{ Body: OwnerProof }>,
  work: Work<Account, Answer>,
): Promise<Answer> {
  const outcome = await write(signedIn(request), async (transaction, act) => {
    const refusal = await checkFactor(transaction, act.actor, request.body.totp, act);
    return refusal ?? { answer: await work(transaction, act) };
  });
  if ('problem' in outcome) throw fieldRefusal('totp', outcome.problem).with({ retryAt: outcome.retryAt });
  return outcome.answer;
}

/** For a change with a transaction of its own. The code stays spent, so refuse what can be refused before this. */
export function requireCode(write: Write, request: FastifyRequest<{ Body: OwnerProof }>): Promise<void> {
  return afterCode(write, request, async () => undefined);
}

import type { OwnerProof } from '@brace/contract';
import type { FastifyRequest } from 'fastify';
import type { Database } from '../../platform/database/open-database.ts';
import type { Dependencies } from '../../platform/dependencies.ts';
import { fieldRefusal } from '../../platform/http/api-error.ts';
import { type Caller, writeAs } from '../writes/write.ts';
import type { FactorChange } from './change-factor.ts';
import { checkFactor } from './check-factor.ts';

export type AccountWork<Answer> = (transaction: Database, change: FactorChange) => Promise<Answer>;

/** `writeAs`, with what a change of the second factor needs. */
export function onAccount<Answer>(dependencies: Dependencies, caller: Caller, work: AccountWork<Answer>) {
  const { settings, appSecret, clock } = dependencies;
  return writeAs(dependencies, caller, (transaction, account) =>
    work(transaction, { account, sessionId: caller.sessionId, appSecret, agency: settings.site.name, now: clock() }),
  );
}

/** Like `onAccount`, but only with a code from the factor that the account has now, if any. */
export async function afterCode<Answer>(
  dependencies: Dependencies,
  request: FastifyRequest<{ Body: OwnerProof }>,
  work: AccountWork<Answer>,
): Promise<Answer> {
  const outcome = await onAccount(dependencies, request, async (transaction, change) => {
    const refusal = await checkFactor(transaction, change.account, request.body.totp, change);
    return refusal ?? { answer: await work(transaction, change) };
  });
  if ('problem' in outcome) throw fieldRefusal('totp', outcome.problem).with({ retryAt: outcome.retryAt });
  return outcome.answer;
}

/** For a change with a transaction of its own. The code stays spent, so refuse what can be refused before this. */
export function requireCode(dependencies: Dependencies, request: FastifyRequest<{ Body: OwnerProof }>): Promise<void> {
  return afterCode(dependencies, request, async () => undefined);
}

import type { OwnerProof } from '@brace/contract';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Database } from '../../platform/database/open-database.ts';
import { fieldRefusal } from '../../platform/http/api-error.ts';
import { notSignedIn } from './accounts.ts';
import { createFailureThrottle } from './failure-throttle.ts';
import { matchesPassword } from './passwords.ts';

export type RequirePassword = ReturnType<typeof createPasswordProof>;

export function createPasswordProof(database: Database) {
  // Failures count against the account alone, since only somebody inside it can make them.
  const throttle = createFailureThrottle([{ max: 5, keyOf: ({ user }) => user.id }]);

  return (request: FastifyRequest<{ Body: OwnerProof }>, reply: FastifyReply) =>
    throttle(request, reply, () => checkPassword(database, request.user.id, request.body.currentPassword));
}

async function checkPassword(database: Database, userId: string, password: string): Promise<void> {
  const account = await database.selectFrom('users').select('passwordHash').where('id', '=', userId).executeTakeFirst();
  // It has been closed or taken over since the request began.
  if (!account?.passwordHash) throw notSignedIn();
  if (await matchesPassword(account.passwordHash, password)) return;

  // Not 401, which would tell the browser that the session has ended.
  throw fieldRefusal('currentPassword', 'wrongPassword');
}

import { emailConfirmation } from '@brace/contract';
import type { Database } from '../../platform/database/open-database.ts';
import type { Routes } from '../../platform/feature.ts';
import { successResponse as response, success } from '../../platform/http/common-schemas.ts';
import { signedOutWriteLimit } from '../../platform/http/rate-limits.ts';
import type { Account } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';
import { anybody, signedIn } from '../writes/callers.ts';
import { writer } from '../writes/write.ts';
import { confirmAddress, mailConfirmationLink, mailPendingLink, refuseIfHeldBack } from './confirm-address.ts';

const schemas = {
  confirm: {
    summary: "Confirm an account's address with the token of its link",
    description: 'A token that has worked goes on answering 200.',
    body: emailConfirmation,
    response,
  },
  newLink: { summary: 'Mail a new link that confirms the address, or the one that is pending', response },
};

/** It needs no session, since the mail is often read on another device. */
export const confirmLinkRoutes: Routes = async (app, dependencies) => {
  const write = writer(dependencies);
  const options = { schema: schemas.confirm, config: { rateLimit: signedOutWriteLimit } };

  app.post('/api/account/confirm-email', options, async ({ body }) => {
    await write(anybody, (transaction, act) => confirmAddress(transaction, body.token, act));
    return success;
  });
};

export const newLinkRoutes: Routes = async (app, dependencies) => {
  const write = writer(dependencies);

  app.post('/api/account/confirmation', { schema: schemas.newLink }, async (request) => {
    await write(signedIn(request), async (transaction, act) => {
      refuseIfHeldBack(await mailNewLink(transaction, act));
    });
    return success;
  });
};

async function mailNewLink(transaction: Database, act: Act<Account>): Promise<{ retryAt?: string }> {
  const { actor } = act;
  const own = transaction.selectFrom('users').select('pendingEmail').where('id', '=', actor.id);
  const { pendingEmail } = await own.executeTakeFirstOrThrow();

  if (pendingEmail) return mailPendingLink(transaction, actor, pendingEmail, act);
  return actor.unconfirmedSince ? mailConfirmationLink(transaction, actor, act) : {};
}

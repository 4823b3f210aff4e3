import { type ClientRow, lockClient } from '../../identity/accounts/lock-client.ts';
import { once } from '../../identity/writes/callers.ts';
import { writer } from '../../identity/writes/write.ts';
import type { Database } from '../../platform/database/open-database.ts';
import type { Feature, Routes } from '../../platform/feature.ts';
import { personalDataOf } from '../../platform/feature.ts';
import { idParams, success, successResponse } from '../../platform/http/common-schemas.ts';
import { eraseMailAbout } from '../../platform/mail/mail-topics.ts';
import { fullName } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';
import { idempotencyHeaders } from '../../platform/records/idempotency.ts';
import { recordOverviewChange } from '../audit/overview-actions.ts';
import { beginClosing, eraseAccount } from './erase-account.ts';

const schema = {
  summary: 'Delete an account with its records and files, and mail nobody',
  params: idParams,
  headers: idempotencyHeaders,
  response: successResponse,
};

export const deleteClientRoutes: Routes = async (app, dependencies) => {
  const write = writer(dependencies);

  app.delete('/api/staff/clients/:id', { schema }, async (request) => {
    await write(once(request), (transaction, act) =>
      deleteClient(transaction, dependencies.features, request.params.id, act),
    );
    return success;
  });
};

/** As closing the account does, but without a mail. */
async function deleteClient(transaction: Database, features: Feature[], id: string, act: Act): Promise<void> {
  const locked = await lockClient(transaction, id);
  const client = { ...locked, ...(await beginClosing(transaction, features, locked, act.now)) };

  const instants = await instantsOfUnsentMail(transaction, features, client);
  const { addresses } = await eraseAccount(transaction, features, client, act);
  await eraseMailAbout(transaction, id, { addresses, name: fullName(client), instants });
  await recordOverviewChange(transaction, { action: 'clientDeleted', subjectId: id, clientId: id }, act);
}

/** An address alone does not make a mail this client's: it may be a founder's, or one that was mistyped. */
async function instantsOfUnsentMail(transaction: Database, features: Feature[], client: ClientRow): Promise<string[]> {
  const entries = await transaction
    .selectFrom('auditEntries')
    .select('createdAt')
    .where('clientId', '=', client.id)
    .execute();
  const instants = new Set([client, ...entries].map(({ createdAt }) => createdAt));
  for (const data of personalDataOf(features)) {
    for (const instant of (await data.mailInstants?.(transaction, client.companyId)) ?? []) instants.add(instant);
  }

  const unsent = await transaction.selectFrom('outbox').select('createdAt').where('status', '!=', 'sent').execute();
  return unsent.map(({ createdAt }) => createdAt).filter((instant) => instants.has(instant));
}

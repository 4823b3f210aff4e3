import { authorityStatements, type NewAuthorisation, type Order } from '@brace/contract';
import type { Database } from '../../platform/database/open-database.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { type Account, fullName } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';
import { nextVersion } from '../../platform/records/versions.ts';
import { tellFounders } from './order-mails.ts';

/** Adds a record and never changes one: together they show what the agency was allowed to test, and from when. */
export async function authoriseTest(
  transaction: Database,
  order: Order,
  { targets, language }: NewAuthorisation,
  { actor: client, site, now }: Act<Account>,
): Promise<void> {
  if (order.category !== 'pentest') throw new ApiError(409, 'notPentest', 'Only a penetration test has targets.');

  const pending = await transaction
    .updateTable('orders')
    .set({ updatedAt: now.toISOString(), version: nextVersion })
    .where((where) => where.and({ id: order.id, status: 'pending' }))
    .returning('version')
    .executeTakeFirst();
  if (!pending) throw new ApiError(409, 'orderStarted', 'The targets can only be changed while the order is pending.');

  await transaction
    .insertInto('orderAuthorisations')
    .values({
      orderId: order.id,
      position: pending.version,
      targets,
      statement: authorityStatements[language ?? client.language],
      name: fullName(client),
      email: client.email,
      confirmedAt: now.toISOString(),
    })
    .execute();
  await tellFounders(transaction, { event: 'authorised', order, client, site }, now);
}

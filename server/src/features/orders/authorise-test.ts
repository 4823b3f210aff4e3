import { authorityStatements, type NewAuthorisation, type Order } from '@brace/contract';
import type { Database } from '../../platform/database/open-database.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { type Account, fullName } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';
import { nextVersion } from '../../platform/records/versions.ts';
import { tellFounders } from './order-mails.ts';

export function refuseUnlessPentest({ category }: Order): void {
  if (category !== 'pentest') throw new ApiError(409, 'notPentest', 'This order is not a penetration test.');
}

/**
 * Adds a record and never changes one: together they show what the agency was allowed to test, and from when.
 * Gives its position. Lock the company first.
 */
export async function recordAuthorisation(
  transaction: Database,
  order: Order,
  { targets, language }: Omit<NewAuthorisation, 'confirmed'>,
  act: Act<Account>,
): Promise<number> {
  const { actor: client, site, now } = act;
  const { version: position } = await transaction
    .updateTable('orders')
    .set({ updatedAt: now.toISOString(), version: nextVersion })
    .where('id', '=', order.id)
    .returning('version')
    .executeTakeFirstOrThrow();

  await transaction
    .insertInto('orderAuthorisations')
    .values({
      orderId: order.id,
      position,
      targets,
      statement: authorityStatements[language ?? client.language],
      name: fullName(client),
      email: client.email,
      confirmedAt: now.toISOString(),
    })
    .execute();
  await tellFounders(transaction, { event: 'authorised', order, client, site }, act);
  return position;
}

/** With targets as free text, which only a pending order takes. */
export async function authoriseTest(transaction: Database, order: Order, wish: NewAuthorisation, act: Act<Account>) {
  refuseUnlessPentest(order);
  if (order.status !== 'pending') {
    throw new ApiError(409, 'orderStarted', 'The targets can only be changed while the order is pending.');
  }
  await recordAuthorisation(transaction, order, wish, act);
}

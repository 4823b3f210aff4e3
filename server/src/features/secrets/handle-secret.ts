import { randomUUID } from 'node:crypto';
import type { NewSecret, StaffOrder } from '@brace/contract';
import { maxSecrets } from '@brace/contract';
import type { AuditActions } from '../../platform/audit/audit-trail.ts';
import type { Database } from '../../platform/database/open-database.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { Account } from '../../platform/records/account.ts';
import { fullName } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';
import { forgetAttempts } from '../../platform/records/idempotency.ts';
import { nextPosition } from '../../platform/records/positions.ts';
import type { Side } from '../../platform/records/side.ts';
import { seal, unseal } from '../../platform/text/sealed-text.ts';
import { awaitFounder, endWait } from '../conversations/index.ts';
import type { OrderWords } from '../orders/index.ts';
import { lockOrderFor, lockOrderOf, mailOrderFounders, mailOrderMembers, orderAuditor } from '../orders/index.ts';
import { secretKey, secretsOn } from './secret-queries.ts';
import type { SecretEventRow } from './secret-rows.ts';
import { wordsIn } from './words.ts';

// Neither the label nor the value goes into a mail, the inbox or the audit trail.

export const secretActions = {
  secretShared: { subjectKind: 'order', apiLevel: 10 },
  secretRevealed: { subjectKind: 'order', apiLevel: 10 },
  secretErased: { subjectKind: 'order', apiLevel: 10 },
} satisfies AuditActions;

const audit = orderAuditor(secretActions);
const auditedAs = { shared: 'secretShared', revealed: 'secretRevealed', erased: 'secretErased' } as const;

const notFound = () => new ApiError(404, 'notFound', 'There is no such secret. It may have been erased.');

async function record(
  transaction: Database,
  order: StaffOrder,
  handling: Pick<SecretEventRow, 'secretId' | 'event' | 'side'>,
  act: Act<Account>,
): Promise<void> {
  const position = await nextPosition(transaction, 'secretEvents', { secretId: handling.secretId });
  await transaction
    .insertInto('secretEvents')
    .values({ ...handling, position, name: fullName(act.actor), at: act.now.toISOString() })
    .execute();
  if (handling.side === 'staff') await audit(transaction, order, { action: auditedAs[handling.event] }, act);
}

async function lockSecret(transaction: Database, side: Side, id: string, act: Act<Account>) {
  const order = await lockOrderOf(transaction, side, { table: 'secrets', id, notFound }, act);
  const { sealedValue } = await secretsOn(transaction, order.id, act.now)
    .select('sealedValue')
    .where('id', '=', id)
    .executeTakeFirstOrThrow(notFound);
  if (sealedValue === null) throw notFound();
  return { order, sealedValue };
}

export async function shareSecret(
  transaction: Database,
  side: Side,
  orderNumber: string,
  { label, value }: NewSecret,
  act: Act<Account>,
) {
  const { appSecret, now } = act;
  const order = await lockOrderFor(transaction, side, orderNumber, act);
  const orderId = order.id;
  const held = await secretsOn(transaction, orderId, now).select('id').where('sealedValue', 'is not', null).execute();
  if (held.length >= maxSecrets) {
    throw new ApiError(409, 'tooManySecrets', `An order can hold at most ${maxSecrets} secrets. Erase one first.`);
  }

  const id = randomUUID();
  await transaction
    .insertInto('secrets')
    .values({
      id,
      orderId,
      position: await nextPosition(transaction, 'secrets', { orderId }),
      sealedLabel: seal(label, secretKey(appSecret, id, 'label')),
      sealedValue: seal(value, secretKey(appSecret, id, 'value')),
      createdAt: now.toISOString(),
    })
    .execute();
  await record(transaction, order, { secretId: id, event: 'shared', side }, act);
  await announce(transaction, order, side, act);
  return { id };
}

async function announce(transaction: Database, order: StaffOrder, side: Side, act: Act<Account>): Promise<void> {
  const wordsFor: OrderWords = (language) => {
    const t = wordsIn(language);
    const heading = t(`secret.${side}Heading`, { name: fullName(act.actor), orderNumber: order.orderNumber });
    return { heading, paragraphs: [t('secret.text')] };
  };

  if (side === 'staff') return mailOrderMembers(transaction, order, act, wordsFor);
  await awaitFounder(transaction, order.id, { reason: 'secret' }, act);
  await mailOrderFounders(transaction, order, act, wordsFor);
}

/** The value leaves only with a write, so that there is no reveal without its record. */
export async function revealSecret(transaction: Database, side: Side, id: string, act: Act<Account>) {
  const { order, sealedValue } = await lockSecret(transaction, side, id, act);
  const value = unseal(sealedValue, secretKey(act.appSecret, id, 'value'));
  if (value === undefined) {
    throw new ApiError(
      409,
      'secretUnreadable',
      "The server's key has changed since this was shared. Please share it again.",
    );
  }

  await record(transaction, order, { secretId: id, event: 'revealed', side }, act);
  await endWaitIfAllSeen(transaction, order.id);
  return { value };
}

/** The order stays in the inbox while it has a client's secret that no founder has revealed. */
async function endWaitIfAllSeen(transaction: Database, orderId: string): Promise<void> {
  const unseen = await transaction
    .selectFrom('secrets')
    .select('id')
    .where('orderId', '=', orderId)
    .where('sealedValue', 'is not', null)
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('secretEvents')
            .select('secretId')
            .whereRef('secretId', '=', 'secrets.id')
            .where('side', '=', 'staff'),
        ),
      ),
    )
    .executeTakeFirst();
  if (!unseen) await endWait(transaction, orderId, 'secret');
}

/** The record of its reveals stays, so that nobody can look and then cover their tracks. */
export async function eraseSecret(transaction: Database, side: Side, id: string, act: Act<Account>): Promise<void> {
  const { order } = await lockSecret(transaction, side, id, act);
  await transaction.updateTable('secrets').set({ sealedValue: null }).where('id', '=', id).execute();
  await forgetAttempts(transaction, id);
  await record(transaction, order, { secretId: id, event: 'erased', side }, act);
  await endWaitIfAllSeen(transaction, order.id);
}

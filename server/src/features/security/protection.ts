import { hasOrderEnded } from '@brace/contract';
import type { OperandExpression } from 'kysely';
import type { Database } from '../../platform/database/open-database.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { type Account, fullName } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';
import { deleteFindings } from './findings/write-findings.ts';
import { tellFounders, tellMembers } from './records/security-mails.ts';
import {
  guardFindings,
  hasTwoStep,
  lockTest,
  requiresTwoStep,
  saveTest,
  testRowOf,
  twoStepRequired,
} from './records/test-access.ts';

/** Either way it takes the owner's own second step, so they cannot lock themselves out, nor a password lift it. */
export async function setProtection(transaction: Database, isWanted: boolean, { actor }: Act<Account>): Promise<void> {
  const { companyId } = actor;
  const isChange = isWanted !== (await requiresTwoStep(transaction, companyId));
  if (isChange && !(await hasTwoStep(transaction, actor))) throw twoStepRequired();

  const protection = { requiresTwoStep: isWanted ? 1 : 0 } as const;
  await transaction
    .insertInto('findingsProtection')
    .values({ ...protection, companyId })
    .onConflict((conflict) => conflict.column('companyId').doUpdateSet(protection))
    .execute();
}

/** All that may hold a detail of a finding. The letters, the rules and the record of downloads stay. */
export async function eraseDetails(transaction: Database, orderIds: OperandExpression<string>, act: Act) {
  await deleteFindings(
    transaction,
    transaction.selectFrom('findings').select('id').where('orderId', 'in', orderIds),
    act,
  );

  const reports = transaction.deleteFrom('testFiles').where('kind', '=', 'report').where('orderId', 'in', orderIds);
  await act.discardUploads((await reports.returning('id').execute()).map(({ id }) => id));

  await transaction.updateTable('securityTests').set({ summary: '' }).where('orderId', 'in', orderIds).execute();
  await transaction
    .updateTable('retests')
    .set(({ fn, val }) => ({ message: '', finishedAt: fn.coalesce('finishedAt', val(act.now.toISOString())) }))
    .where('orderId', 'in', orderIds)
    .execute();
}

export async function eraseFindings(transaction: Database, orderNumber: string, act: Act<Account>): Promise<void> {
  const order = await lockTest(transaction, 'client', orderNumber, act);
  await guardFindings(transaction, order, act.actor);
  if (!hasOrderEnded(order)) {
    throw new ApiError(409, 'testNotOver', 'The findings can be erased once the order has ended.');
  }
  if ((await testRowOf(transaction, order.id)).erasedAt) return;

  await eraseDetails(transaction, transaction.selectFrom('orders').select('id').where('id', '=', order.id), act);
  await saveTest(transaction, order.id, { erasedAt: act.now.toISOString(), erasedBy: fullName(act.actor) });
  await tellMembers(transaction, 'erased', order, act);
  await tellFounders(transaction, 'erased', order, act);
}

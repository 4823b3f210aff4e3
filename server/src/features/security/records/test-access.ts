import type { StaffOrder } from '@brace/contract';
import type { Updateable } from 'kysely';
import { findFactor } from '../../../identity/second-factor/factor-records.ts';
import type { Database } from '../../../platform/database/open-database.ts';
import type { Tables } from '../../../platform/database/tables.ts';
import { ApiError } from '../../../platform/http/api-error.ts';
import type { Account } from '../../../platform/records/account.ts';
import type { Act } from '../../../platform/records/act.ts';
import type { Side } from '../../../platform/records/side.ts';
import { lockOrderFor, noSuchOrder, orderFor, refuseUnlessPentest } from '../../orders/index.ts';
import type { TestRow } from './security-rows.ts';

export function protectedCompanies(database: Database) {
  return database.selectFrom('findingsProtection').select('companyId').where('requiresTwoStep', '=', 1);
}

export async function requiresTwoStep(database: Database, companyId: string): Promise<boolean> {
  return (await protectedCompanies(database).where('companyId', '=', companyId).executeTakeFirst()) !== undefined;
}

/** Turning it on ends the account's other sessions, so whoever has it has also used it. */
export async function hasTwoStep(database: Database, { id }: Account): Promise<boolean> {
  return (await findFactor(database, id)) !== undefined;
}

/** It holds for the founders too. */
export async function mayReadFindings(database: Database, companyId: string, reader: Account): Promise<boolean> {
  return !(await requiresTwoStep(database, companyId)) || hasTwoStep(database, reader);
}

export function twoStepRequired(): ApiError {
  return new ApiError(403, 'twoStepRequired', 'This takes two-step login. Set it up in your settings first.');
}

export async function guardFindings(database: Database, { client }: StaffOrder, reader: Account): Promise<void> {
  if (!(await mayReadFindings(database, client.companyId, reader))) throw twoStepRequired();
}

/** For reading what holds no word of a finding. */
export async function testFor(database: Database, side: Side, reader: Account, orderNumber: string) {
  const order = await orderFor(database, side, reader, orderNumber);
  if (order.category !== 'pentest') throw noSuchOrder();
  return order;
}

/** For reading what does. */
export async function guardedTestFor(database: Database, side: Side, reader: Account, orderNumber: string) {
  const order = await testFor(database, side, reader, orderNumber);
  await guardFindings(database, order, reader);
  return order;
}

export async function lockTest(transaction: Database, side: Side, orderNumber: string, act: Act<Account>) {
  const order = await lockOrderFor(transaction, side, orderNumber, act);
  refuseUnlessPentest(order);
  return order;
}

/** For adding a finding, a report or a re-test. */
export async function lockStartedTest(transaction: Database, side: Side, orderNumber: string, act: Act<Account>) {
  const order = await lockTest(transaction, side, orderNumber, act);
  if (!order.startedAt) throw new ApiError(409, 'testNotStarted', 'The test has not started.');

  const test = await testRowOf(transaction, order.id);
  if (test.erasedAt) {
    throw new ApiError(409, 'findingsErased', 'The client has had the findings and reports of this test erased.');
  }
  return { order, test };
}

export function refuseIfCancelled({ status }: StaffOrder): void {
  if (status === 'cancelled') throw new ApiError(409, 'orderCancelled', 'The order has been cancelled.');
}

const untouched = {
  lastNumber: 0,
  allowedRetests: 1,
  proposalsMade: 0,
  summary: '',
  scope: null,
  testedFrom: null,
  testedTo: null,
  language: null,
  version: 0,
  erasedAt: null,
  erasedBy: '',
};

export async function testRowOf(database: Database, orderId: string): Promise<TestRow> {
  const row = await database.selectFrom('securityTests').selectAll().where('orderId', '=', orderId).executeTakeFirst();
  return row ?? { ...untouched, orderId };
}

export async function saveTest(transaction: Database, orderId: string, changes: Updateable<Tables['securityTests']>) {
  await transaction
    .insertInto('securityTests')
    .values({ ...changes, orderId })
    .onConflict((conflict) => conflict.column('orderId').doUpdateSet(changes))
    .execute();
}

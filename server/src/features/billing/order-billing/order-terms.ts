import type { InvoiceKind } from '@brace/contract';
import type { Updateable } from 'kysely';
import type { Database } from '../../../platform/database/open-database.ts';
import type { Tables } from '../../../platform/database/tables.ts';
import type { Moment } from '../../../platform/records/moment.ts';
import { allInvoices, readInvoices } from '../invoices/read-invoices.ts';
import { pricesOf } from '../records/priced-lines.ts';

export async function termsOf(database: Database, orderId: string) {
  const row = await database.selectFrom('orderTerms').selectAll().where('orderId', '=', orderId).executeTakeFirst();
  return {
    taxPercent: (row?.taxThousandths ?? 0) / 1000,
    isBilledByHand: row?.isBilledByHand === 1,
    isBalanceDrafted: row?.isBalanceDrafted === 1,
  };
}

export async function saveTerms(
  transaction: Database,
  orderId: string,
  terms: Updateable<Tables['orderTerms']>,
): Promise<void> {
  await transaction
    .insertInto('orderTerms')
    .values({ ...terms, orderId })
    .onConflict((conflict) => conflict.column('orderId').doUpdateSet(terms))
    .execute();
}

/** Drafts too. Oldest first. */
export function invoicesOn(database: Database, orderId: string, kind: InvoiceKind, moment: Moment) {
  const own = allInvoices(database).where('orderId', '=', orderId).where('kind', '=', kind);
  return readInvoices(database, own.orderBy('invoices.position'), moment);
}

/** A draft, or an issued one that is not credited in full. */
export async function standingInvoice(database: Database, orderId: string, kind: InvoiceKind, moment: Moment) {
  return (await invoicesOn(database, orderId, kind, moment)).find(({ status }) => status !== 'credited');
}

/** Oldest first. */
export async function acceptedChanges(database: Database, orderId: string) {
  const rows = await database
    .selectFrom('offers')
    .selectAll()
    .where((where) => where.and({ orderId, isChangeRequest: 1, status: 'accepted' }))
    .orderBy('number')
    .execute();
  return rows.map((row) => ({ ...row, ...pricesOf(row) }));
}

import type { Invoice } from '@brace/contract';
import { invoice } from '@brace/contract';
import type { Database } from '../../../platform/database/open-database.ts';
import type { Dependencies } from '../../../platform/dependencies.ts';
import type { Act } from '../../../platform/records/act.ts';
import { idempotencyHeaders } from '../../../platform/records/idempotency.ts';
import { momentOf } from '../../../platform/records/moment.ts';
import { refuseIfChanged } from '../../../platform/records/versions.ts';
import { presentInvoice } from '../invoices/list-invoices.ts';
import type { InvoiceRecord } from '../invoices/read-invoices.ts';
import { lockInvoice, readInvoice } from '../invoices/read-invoices.ts';
import { documentParams } from '../records/document-numbers.ts';

export const invoiceCall = { params: documentParams, headers: idempotencyHeaders, response: { 200: invoice } };

export async function readForOffice(dependencies: Dependencies, id: string): Promise<Invoice> {
  const { database, settings } = dependencies;
  return presentInvoice(await readInvoice(database, id, momentOf(dependencies)), 'staff', settings);
}

interface InvoiceRequest {
  params: { id: string };
  body?: { version?: number } | null;
}

/** Locks the invoice that a founder's call names, unless it has changed since they saw it. */
export async function lockSeenInvoice(
  transaction: Database,
  { params, body }: InvoiceRequest,
  act: Act,
): Promise<InvoiceRecord> {
  const locked = await lockInvoice(transaction, params.id, act);
  refuseIfChanged(locked, body?.version);
  return locked;
}

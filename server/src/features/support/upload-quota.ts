import type { Database } from '../../platform/database/open-database.ts';
import { fieldRefusal } from '../../platform/http/api-error.ts';
import type { Attachment } from '../../platform/uploads/stored-uploads.ts';
import { hasStartedOrder } from '../orders/index.ts';
import { attachmentsOfClient } from './support-queries.ts';

const megabyte = 1024 * 1024;

// Anybody can register, so the full quota is for those whom the agency has started to work for.
const newcomerQuotaMb = 200;

/** Lock the account first, so that uploads which arrive together cannot pass the quota together. */
export async function refuseOverQuota(
  transaction: Database,
  userId: string,
  uploads: Attachment[],
  fullQuotaMb: number,
) {
  if (uploads.length === 0) return;

  const quotaMb = (await hasStartedOrder(transaction, userId)) ? fullQuotaMb : Math.min(fullQuotaMb, newcomerQuotaMb);

  const { storedBytes } = await attachmentsOfClient(transaction, userId)
    .where('author', '=', 'client')
    .clearSelect()
    .select(({ fn }) => fn.sum<number | null>('size').as('storedBytes'))
    .executeTakeFirstOrThrow();
  const bytes = uploads.reduce((total, { size }) => total + size, storedBytes ?? 0);
  if (bytes > quotaMb * megabyte) throw fieldRefusal('attachments', 'quotaExceeded').with({ quotaMb });
}

import type { Database } from '../../platform/database/open-database.ts';
import type { Dependencies } from '../../platform/dependencies.ts';
import type { Quota } from '../../platform/uploads/quota.ts';
import { megabyte, newcomerQuotaMb, refuseOverQuota } from '../../platform/uploads/quota.ts';
import type { Attachment } from '../../platform/uploads/stored-uploads.ts';
import { hasStartedOrder } from './order-queries.ts';

export async function quotaOf({ database, settings, features }: Dependencies, companyId: string): Promise<Quota> {
  const fullMb = settings.uploadQuotaMb;
  const quotaMb = (await hasStartedOrder(database, companyId)) ? fullMb : Math.min(fullMb, newcomerQuotaMb);

  let leftBytes = quotaMb * megabyte;
  for (const feature of features) leftBytes -= (await feature.uploadedBytes?.(database, companyId)) ?? 0;
  return { quotaMb, leftBytes };
}

/** With the company locked, so that uploads which arrive together cannot pass the quota together. */
export async function refuseUploadsOverQuota(
  transaction: Database,
  dependencies: Dependencies,
  companyId: string,
  uploads: Attachment[],
): Promise<void> {
  if (uploads.length === 0) return;
  const bytes = uploads.reduce((total, { size }) => total + size, 0);
  refuseOverQuota(await quotaOf({ ...dependencies, database: transaction }, companyId), bytes);
}

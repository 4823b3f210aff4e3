import { once } from '../../identity/writes/callers.ts';
import { writer } from '../../identity/writes/write.ts';
import { type AuditActions, auditor } from '../../platform/audit/audit-trail.ts';
import type { Database } from '../../platform/database/open-database.ts';
import type { Routes } from '../../platform/feature.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { idParams, success, successResponse } from '../../platform/http/common-schemas.ts';
import type { Act } from '../../platform/records/act.ts';
import { idempotencyHeaders } from '../../platform/records/idempotency.ts';

export const failureActions = { failureDismissed: { subjectKind: 'release', apiLevel: 9 } } satisfies AuditActions;

const schema = {
  summary: "Take a package's failure out of the inbox",
  params: idParams,
  headers: idempotencyHeaders,
  response: successResponse,
};

/** If the other founder has been quicker, there is nothing left to do. */
async function dismiss(transaction: Database, id: string, act: Act): Promise<void> {
  const failure = await transaction
    .selectFrom('packageFailures')
    .select(['packageName', 'version', 'dismissedAt'])
    .where('id', '=', id)
    .executeTakeFirst();
  if (!failure) throw new ApiError(404, 'notFound', 'There is no such failure.');
  if (failure.dismissedAt) return;

  await transaction
    .updateTable('packageFailures')
    .set({ dismissedAt: act.now.toISOString() })
    .where('id', '=', id)
    .execute();
  const label = `${failure.packageName} ${failure.version}`;
  await auditor(failureActions)(transaction, { action: 'failureDismissed', subjectId: id, label }, act);
}

export const dismissRoutes: Routes = async (app, dependencies) => {
  const write = writer(dependencies);

  app.post('/api/staff/failures/:id/dismiss', { schema }, async (request) => {
    await write(once(request), (transaction, act) => dismiss(transaction, request.params.id, act));
    return success;
  });
};

import type { FastifyInstance } from 'fastify';
import { ApiError } from '../../platform/http/api-error.ts';

/** Refuses clients on every route of the scope, before the body is read. The scope must be inside a signed-in one. */
export function requireStaff(scope: FastifyInstance): void {
  scope.addHook('onRequest', async ({ user, hasStaffRights }) => {
    if (user.role !== 'staff') throw new ApiError(403, 'forbidden', 'Only staff can make this call.');
    if (!hasStaffRights) throw new ApiError(403, 'totpSetupRequired', 'Set up two-step login in your settings first.');
  });
}

import type { FastifyInstance } from 'fastify';
import { clientRoutes } from '../features/clients/client-routes.ts';
import { staffEnquiryRoutes } from '../features/enquiries/staff-enquiry-routes.ts';
import { staffCalendarRoutes } from '../features/meetings/staff-calendar-routes.ts';
import { staffOrderRoutes } from '../features/orders/staff-order-routes.ts';
import { staffProgressRoutes } from '../features/orders/staff-progress-routes.ts';
import { staffSupportRoutes } from '../features/support/staff-support-routes.ts';
import { requireStaff } from '../identity/login/sign-in-guard.ts';
import type { Dependencies } from '../platform/dependencies.ts';
import { auditRoutes } from './audit/audit-routes.ts';
import { exportRoutes } from './exports/export-routes.ts';
import { inboxRoutes } from './inbox/inbox-routes.ts';
import { staffMailRoutes } from './stuck-mail/staff-mail-routes.ts';

/** Everything under `/api/staff`. The scope must be inside a signed-in one. */
export async function staffRoutes(scope: FastifyInstance, dependencies: Dependencies): Promise<void> {
  requireStaff(scope);

  scope.register(inboxRoutes, dependencies);
  scope.register(staffMailRoutes, dependencies);
  scope.register(staffEnquiryRoutes, dependencies);
  scope.register(staffOrderRoutes, dependencies);
  scope.register(staffProgressRoutes, dependencies);
  scope.register(staffSupportRoutes, dependencies);
  scope.register(staffCalendarRoutes, dependencies);
  scope.register(clientRoutes, dependencies);
  scope.register(exportRoutes, dependencies);
  scope.register(auditRoutes, dependencies);
}

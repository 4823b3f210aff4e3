import type { Feature } from '../../platform/feature.ts';
import type { DeliveryHooks } from '../deliveries/index.ts';
import { orderIdsOf } from '../orders/index.ts';
import { storeSampleTests } from './demo/sample-tests.ts';
import { findingMessageRoutes, findingReaderRoutes, settleRoutes } from './findings/conversation-routes.ts';
import { clientFindingRoutes, findingRoutes } from './findings/finding-routes.ts';
import { findingMessages } from './findings/read-findings.ts';
import { staffFindingRoutes } from './findings/staff-finding-routes.ts';
import { securityActions } from './records/security-audit.ts';
import { letterCheckRoutes, pdfRoutes, staffReportRoutes } from './reports/report-routes.ts';
import { retestRoutes, staffRetestRoutes } from './retests/retest-routes.ts';
import { ruleChangeRoutes, rulesRoutes } from './rules/rules-routes.ts';
import { securityInbox } from './security-inbox.ts';
import { securityPersonalData } from './security-personal-data.ts';
import { companyTestRoutes, overviewRoutes, protectionRoutes } from './test-routes.ts';

const forBothSides = [overviewRoutes, rulesRoutes, findingRoutes, findingMessageRoutes, pdfRoutes];

/** A report is a final delivery, so it takes the hooks of deliveries. */
export const security = (hooks: DeliveryHooks): Feature => ({
  routes: {
    public: [letterCheckRoutes],
    projects: [
      ...forBothSides.map((routes) => routes('client')),
      companyTestRoutes,
      clientFindingRoutes,
      findingReaderRoutes,
      retestRoutes,
    ],
    owner: [ruleChangeRoutes('client'), protectionRoutes],
    staff: [
      ...forBothSides.map((routes) => routes('staff')),
      ruleChangeRoutes('staff'),
      staffFindingRoutes,
      settleRoutes,
      staffReportRoutes(hooks),
      staffRetestRoutes,
    ],
  },
  personalData: securityPersonalData,
  uploadTables: ['findingEvidence', 'findingMessageFiles', 'testFiles'],
  uploadedBytes(database, companyId) {
    const findings = database
      .selectFrom('findings')
      .select('id')
      .where('orderId', 'in', orderIdsOf(database, companyId));
    return findingMessages.uploadedBytes(database, findings);
  },
  auditActions: securityActions,
  inbox: [securityInbox],
  demo: storeSampleTests,
});

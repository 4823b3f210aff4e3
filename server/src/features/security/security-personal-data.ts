import type { PersonalData } from '../../platform/feature.ts';
import { exportByOrder, orderIdsOf } from '../orders/index.ts';
import { eraseDetails } from './protection.ts';
import { listDownloads } from './records/downloads.ts';
import { reportsOf } from './reports/issued-reports.ts';
import { versionsOf } from './rules/read-rules.ts';

export const securityPersonalData: PersonalData = {
  tables: [
    'findingsProtection',
    'securityTests',
    'testRules',
    'ruleProposals',
    'retests',
    'findings',
    'findingEvents',
    'findingEvidence',
    'findingMessages',
    'findingMessageFiles',
    'testReports',
    'testFiles',
    'testDownloads',
  ],
  right: 'projects',

  /** Without the findings and what is written on them, which leave only by a recorded download. */
  export: async ({ database }, { companyId }) => ({
    testRules: await exportByOrder(database, companyId, ({ id }) => versionsOf(database, id)),
    testLetters: await exportByOrder(database, companyId, async ({ id }) =>
      (await reportsOf(database, id)).map(({ letter, status }) => ({ ...letter, status })),
    ),
    testDownloads: await exportByOrder(database, companyId, ({ id }) => listDownloads(database, id)),
  }),

  /** The rules stay as the agency's authority, and the letters since auditors rely on them. */
  async erase(transaction, { companyId }, act) {
    const orderIds = orderIdsOf(transaction, companyId);
    await eraseDetails(transaction, orderIds, act);

    for (const table of ['ruleProposals', 'retests', 'testDownloads', 'securityTests'] as const) {
      await transaction.deleteFrom(table).where('orderId', 'in', orderIds).execute();
    }
    await transaction
      .updateTable('testRules')
      .set({ contactName: '', contactPhone: '' })
      .where('orderId', 'in', orderIds)
      .execute();
    await transaction.deleteFrom('findingsProtection').where('companyId', '=', companyId).execute();
  },
};

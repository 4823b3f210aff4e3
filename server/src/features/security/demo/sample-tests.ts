import { readFile } from 'node:fs/promises';
import type { StaffOrder } from '@brace/contract';
import type { Database } from '../../../platform/database/open-database.ts';
import type { Demo } from '../../../platform/feature.ts';
import type { Account } from '../../../platform/records/account.ts';
import type { Act } from '../../../platform/records/act.ts';
import { storeSampleUpload } from '../../../platform/uploads/sample-upload.ts';
import { uploadKey } from '../../../platform/uploads/stored-uploads.ts';
import { anyOrder, type SampleOrder, sampleTest, storeSampleOrder } from '../../orders/index.ts';
import { moveFinding, publishFinding } from '../findings/change-state.ts';
import { changeFinding, draftFinding } from '../findings/write-findings.ts';
import { recordDownload } from '../records/downloads.ts';
import type { Evidence } from '../records/security-rows.ts';
import { newLetterCode, printBoth, recordReport } from '../reports/issue-report.ts';
import { gatherReport } from '../reports/report-content.ts';
import { savePlan } from '../reports/report-plan.ts';
import { finishRetest, requestRetest } from '../retests/retests.ts';
import { confirmRules } from '../rules/change-rules.ts';
import { apiFindings, type SampleFinding, shopFindings, summaries } from './sample-findings.ts';

const screenshot = new URL('samples/basket.png', import.meta.url);

const finishedOrder: SampleOrder = {
  category: 'pentest',
  tier: 'webApp',
  title: 'Online shop test',
  description: 'The shop, before the season starts.',
  status: 'completed',
  daysAgo: { created: 29, started: 27, completed: 20 },
  steps: [
    { title: 'Scoping', description: 'Targets and rules of engagement', completedDaysAgo: 27 },
    { title: 'Testing', description: 'Basket, search and accounts', completedDaysAgo: 23 },
    { title: 'Report', description: 'Findings ranked by risk', completedDaysAgo: 22 },
    { title: 'Re-test', description: 'After your fixes' },
  ],
  news: [],
};

/** The steps of a test, each on a day before the demo's first start. */
function stepsOn(transaction: Database, order: StaffOrder, demo: Demo) {
  const founderOn = (daysAgo: number) => demo.hoursAgo(daysAgo * 24);
  const as = (actor: Account, daysAgo: number): Act<Account> => ({ ...founderOn(daysAgo), actor });

  return {
    founderOn,
    as,

    async confirm(targets: string[], daysAgo: number, window: [number, number]) {
      const [startsAt = '', endsAt = ''] = window.map((edge) => founderOn(edge).now.toISOString().slice(0, 10));
      const contact = { name: 'Demo Developer', phone: '+1 212 555 0142' };
      const rules = {
        targets,
        exclusions: ['No denial of service', 'The payment provider'],
        startsAt,
        endsAt,
        contact,
      };
      await confirmRules(transaction, order.id, { ...rules, confirmed: true }, as(demo.client, daysAgo));
    },

    async publish(finding: SampleFinding, daysAgo: number, images: Evidence[] = []): Promise<string> {
      const { id } = await draftFinding(transaction, order.id, { cvss: '', ...finding, images }, founderOn(daysAgo));
      await publishFinding(transaction, id, undefined, founderOn(daysAgo));
      return id;
    },

    async issue(summary: string, daysAgo: number) {
      const act = founderOn(daysAgo);
      const plan = await savePlan(transaction, order, { summary }, act);
      const report = { ...(await gatherReport(transaction, order, plan, act)), code: newLetterCode() };
      const pdfs = await printBoth(demo, report);
      for (const { id, content } of pdfs) await demo.files.write(uploadKey(id), content);
      await recordReport(transaction, order.id, report, pdfs);
    },
  };
}

async function storeRunningTest(transaction: Database, demo: Demo): Promise<void> {
  const order = await sampleTest(transaction);
  const { confirm, publish, founderOn, as } = stepsOn(transaction, order, demo);

  await confirm(['api.staging.example.com', 'account.staging.example.com'], 7, [7, -7]);
  await publish(apiFindings.orders, 2);
  const resets = await publish(apiFindings.resets, 2);
  await moveFinding(transaction, resets, { state: 'readyForRetest', reason: '' }, as(demo.developer, 1));
  await draftFinding(transaction, order.id, { ...apiFindings.errors, cvss: '', images: [] }, founderOn(1));
}

async function storeFinishedTest(transaction: Database, demo: Demo): Promise<void> {
  const order = await anyOrder(
    transaction,
    await storeSampleOrder(transaction, finishedOrder, demo.client, demo.hoursAgo(0)),
  );
  const { confirm, publish, issue, founderOn, as } = stepsOn(transaction, order, demo);
  const upload = await storeSampleUpload(demo.files, 'basket.png', await readFile(screenshot));

  await confirm(['shop.example.com', '203.0.113.16/28'], 28, [27, 23]);
  const fixed = [
    await publish(shopFindings.prices, 25, [{ ...upload, type: 'image/png', width: 640, height: 280 }]),
    await publish(shopFindings.search, 24),
  ];
  const accepted = await publish(shopFindings.headers, 24);
  await issue(summaries.first, 22);
  await recordDownload(transaction, order, { kind: 'report', number: 1, side: 'client' }, as(demo.developer, 21));

  const reason = 'Our hosting company cannot remove it, and it updates the server every week.';
  await moveFinding(transaction, accepted, { state: 'riskAccepted', reason }, as(demo.client, 16));
  for (const id of fixed) {
    await moveFinding(transaction, id, { state: 'readyForRetest', reason: '' }, as(demo.developer, 15));
  }
  await requestRetest(transaction, order.id, 'Both fixes are live.', as(demo.developer, 15));
  for (const id of fixed) await changeFinding(transaction, id, { state: 'fixed', note: '', images: [] }, founderOn(13));
  await issue(summaries.afterRetest, 13);
  await finishRetest(transaction, order, founderOn(13));
  await recordDownload(transaction, order, { kind: 'letter', number: 2, side: 'client' }, as(demo.client, 12));
}

export async function storeSampleTests(transaction: Database, demo: Demo): Promise<void> {
  await storeFinishedTest(transaction, demo);
  await storeRunningTest(transaction, demo);
}

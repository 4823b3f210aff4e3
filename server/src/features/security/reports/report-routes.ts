import {
  checkedLetter,
  issuedReport,
  letterQuery,
  reportPlanChange,
  reportQuery,
  storedReportPlan,
} from '@brace/contract';
import * as z from 'zod/mini';
import { once, signedIn } from '../../../identity/writes/callers.ts';
import { writer } from '../../../identity/writes/write.ts';
import { writerWithPdfs } from '../../../identity/writes/write-with-pdfs.ts';
import type { Routes } from '../../../platform/feature.ts';
import { success, successResponse } from '../../../platform/http/common-schemas.ts';
import { asAttachment, downloadOptions } from '../../../platform/http/downloads.ts';
import { idempotencyHeaders as headers } from '../../../platform/records/idempotency.ts';
import { momentOf } from '../../../platform/records/moment.ts';
import { apiOf, type Side } from '../../../platform/records/side.ts';
import { sendUpload } from '../../../platform/uploads/send-upload.ts';
import type { DeliveryHooks } from '../../deliveries/index.ts';
import { orderParams as params } from '../../orders/index.ts';
import { recordDownload } from '../records/downloads.ts';
import { guardedTestFor, guardFindings, lockStartedTest, testFor } from '../records/test-access.ts';
import { issueReport, newLetterCode, printBoth } from './issue-report.ts';
import { checkLetter, findPdf, letterUrlOf, withdrawLetter } from './issued-reports.ts';
import { printReport } from './print-report.ts';
import { gatherReport } from './report-content.ts';
import { prepareReport, readPlan } from './report-plan.ts';

const response = successResponse;

const schemas = {
  check: {
    summary: "Check an auditor's letter by its code",
    querystring: letterQuery,
    response: { 200: checkedLetter },
  },
  report: { summary: "Download a test's report", params, querystring: reportQuery },
  letter: { summary: "Download a test's letter for auditors", params, querystring: reportQuery },
  plan: { summary: 'Read what the next report will say and do', params, response: { 200: storedReportPlan } },
  prepare: {
    summary: "Set the next report's summary, days or language",
    params,
    headers,
    body: reportPlanChange,
    response,
  },
  preview: { summary: 'Download the next report as a draft', params },
  issue: {
    summary: 'Issue the report and the letter. The first are the final delivery',
    params,
    headers,
    body: z.nullish(reportPlanChange),
    response: { 200: issuedReport },
  },
  withdraw: { summary: 'Withdraw a letter', params, headers, body: z.nullish(reportQuery), response },
};

const reportWriter = writerWithPdfs(printBoth);

export const letterCheckRoutes: Routes = async (app, { database }) => {
  app.get('/api/letter', { schema: schemas.check }, ({ query }) => checkLetter(database, query.code));
};

export const pdfRoutes =
  (side: Side): Routes =>
  async (app, dependencies) => {
    const write = writer(dependencies);

    for (const kind of ['report', 'letter'] as const) {
      // The letter has no details, so it needs no second step.
      const orderOf = kind === 'letter' ? testFor : guardedTestFor;
      const options = { ...downloadOptions, schema: schemas[kind] };

      app.get(`${apiOf[side]}/orders/:orderNumber/${kind}.pdf`, options, async (request, reply) => {
        const pdf = await write(signedIn(request), async (transaction, act) => {
          const order = await orderOf(transaction, side, act.actor, request.params.orderNumber);
          const found = await findPdf(transaction, order.id, kind, request.query.version);
          await recordDownload(transaction, order, { kind, number: found.version, side }, act);
          return found;
        });
        return sendUpload(reply, dependencies.files, pdf, 'application/pdf');
      });
    }
  };

export const staffReportRoutes =
  (hooks: DeliveryHooks): Routes =>
  async (app, dependencies) => {
    const { settings, database } = dependencies;
    const write = writer(dependencies);
    const writeAndPrint = reportWriter(dependencies);
    const path = '/api/staff/orders/:orderNumber/report';

    app.get(path, { schema: schemas.plan }, async ({ user, params }) => {
      const order = await guardedTestFor(database, 'staff', user, params.orderNumber);
      return readPlan(database, order, momentOf(dependencies));
    });

    app.patch(path, { schema: schemas.prepare }, async (request) => {
      const { params, body } = request;
      await write(once(request), (transaction, act) => prepareReport(transaction, params.orderNumber, body, act));
      return success;
    });

    app.get(`${path}-preview.pdf`, { ...downloadOptions, schema: schemas.preview }, async (request, reply) => {
      const content = await write(signedIn(request), async (transaction, act) => {
        const { order } = await lockStartedTest(transaction, 'staff', request.params.orderNumber, act);
        await guardFindings(transaction, order, act.actor);
        await recordDownload(transaction, order, { kind: 'preview', number: null, side: 'staff' }, act);
        return gatherReport(transaction, order, await readPlan(transaction, order, act), act);
      });

      const pdf = await printReport(dependencies, content, { isPreview: true });
      return reply
        .type('application/pdf')
        .header('content-disposition', asAttachment(`${content.letter.orderNumber}-report-draft.pdf`))
        .send(pdf);
    });

    app.post(path, { schema: schemas.issue }, (request) => {
      const { params, body } = request;
      const code = newLetterCode();

      return writeAndPrint(once(request), async (transaction, act, pdfsOf) => {
        const version = await issueReport(transaction, params.orderNumber, body ?? {}, { code, pdfsOf, hooks }, act);
        return { version, letterUrl: letterUrlOf(settings, code) };
      });
    });

    app.post('/api/staff/orders/:orderNumber/letter/withdraw', { schema: schemas.withdraw }, async (request) => {
      const { params, body } = request;
      await write(once(request), (transaction, act) =>
        withdrawLetter(transaction, params.orderNumber, body?.version, act),
      );
      return success;
    });
  };

import { Readable } from 'node:stream';
import { csvFormat, finding, findingMove, pageQuery } from '@brace/contract';
import * as z from 'zod';
import { once, signedIn } from '../../../identity/writes/callers.ts';
import { writer } from '../../../identity/writes/write.ts';
import type { Routes } from '../../../platform/feature.ts';
import { idParams } from '../../../platform/http/common-schemas.ts';
import { asAttachment, downloadOptions } from '../../../platform/http/downloads.ts';
import { idempotencyHeaders as headers } from '../../../platform/records/idempotency.ts';
import { momentOf } from '../../../platform/records/moment.ts';
import { apiOf, type Side } from '../../../platform/records/side.ts';
import { publicSiteSettings } from '../../../platform/settings/settings.ts';
import { sendUpload } from '../../../platform/uploads/send-upload.ts';
import { orderParams as params } from '../../orders/index.ts';
import { recordDownload } from '../records/downloads.ts';
import { guardedTestFor } from '../records/test-access.ts';
import { moveFinding } from './change-state.ts';
import { findingsCsv } from './findings-csv.ts';
import { findingFor, listFindings, pageOf, readFinding } from './read-findings.ts';
import { findEvidence } from './write-findings.ts';

const schemas = {
  list: {
    summary: "List a test's findings, ranked by risk. Only founders get the drafts",
    description: 'Without `limit`, it gives all of them.',
    params,
    querystring: pageQuery,
    response: { 200: z.array(finding) },
  },
  csv: { summary: "Download a test's published findings as CSV", params, querystring: csvFormat },
  read: { summary: 'Read a finding', params: idParams, response: { 200: finding } },
  move: {
    summary: 'Mark a finding as ready for the re-test, accept its risk, or open it again',
    params: idParams,
    headers,
    body: findingMove,
    response: { 200: finding },
  },
  evidence: { summary: "Download a finding's image, as a member or as staff", params: idParams },
};

/** Both sides read alike. */
export const findingRoutes =
  (side: Side): Routes =>
  async (app, dependencies) => {
    const { settings, database } = dependencies;
    const write = writer(dependencies);
    const path = `${apiOf[side]}/orders/:orderNumber/findings`;

    app.get(path, { schema: schemas.list }, async ({ user, params, query }) => {
      const order = await guardedTestFor(database, side, user, params.orderNumber);
      return pageOf(await listFindings(database, side, order), query);
    });

    app.get(`${apiOf[side]}/findings/:id`, { schema: schemas.read }, ({ user, params }) =>
      readFinding(database, side, user, params.id),
    );

    app.get(`${path}.csv`, { ...downloadOptions, schema: schemas.csv }, async (request, reply) => {
      const order = await write(signedIn(request), async (transaction, act) => {
        const found = await guardedTestFor(transaction, side, act.actor, request.params.orderNumber);
        await recordDownload(transaction, found, { kind: 'csv', number: null, side }, act);
        return found;
      });

      const { separator = 'comma', language = request.user.language } = request.query;
      const published = await listFindings(database, 'client', order);
      const reader = { ...momentOf(dependencies), separator, language };
      return reply
        .type('text/csv; charset=utf-8')
        .header('content-disposition', asAttachment(`${order.orderNumber}-findings.csv`))
        .send(Readable.from(findingsCsv(published, publicSiteSettings(settings).url, reader), { objectMode: false }));
    });
  };

export const clientFindingRoutes: Routes = async (app, dependencies) => {
  const { database, files } = dependencies;
  const write = writer(dependencies);

  // The answer is read afterwards, so that none of its text is stored with the retry key.
  app.patch('/api/findings/:id', { schema: schemas.move }, async (request) => {
    const { user, params, body } = request;
    await write(once(request), (transaction, act) => moveFinding(transaction, params.id, body, act));
    return readFinding(database, 'client', user, params.id);
  });

  app.get('/api/evidence/:id', { ...downloadOptions, schema: schemas.evidence }, async (request, reply) => {
    const side = request.hasStaffRights ? 'staff' : 'client';
    const image = await write(signedIn(request), async (transaction, act) => {
      const found = await findEvidence(transaction, request.params.id);
      const { order, row } = await findingFor(transaction, side, act.actor, found.subjectId);
      // The client reads the record, and must not learn of a draft from it.
      if (row.number) await recordDownload(transaction, order, { kind: 'evidence', number: row.number, side }, act);
      return found;
    });
    return sendUpload(reply, files, image, image.type);
  });
};

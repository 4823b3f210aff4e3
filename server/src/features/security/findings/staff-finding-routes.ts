import {
  cvssQuery,
  earlierFinding,
  evidenceRules,
  finding,
  findingChange,
  findingWording,
  madeFinding,
  newFinding,
  scoredVector,
  searchQuery,
  seenVersion,
} from '@brace/contract';
import * as z from 'zod';
import { once, onceWithFiles } from '../../../identity/writes/callers.ts';
import { writer } from '../../../identity/writes/write.ts';
import type { Routes } from '../../../platform/feature.ts';
import { idParams, success, successResponse } from '../../../platform/http/common-schemas.ts';
import { idempotencyHeaders as headers } from '../../../platform/records/idempotency.ts';
import { acceptUploads, describeForm } from '../../../platform/uploads/upload-form.ts';
import { orderParams } from '../../orders/index.ts';
import { publishFinding } from './change-state.ts';
import { scoreVector } from './cvss.ts';
import { searchFindings, wordingOf } from './earlier-wording.ts';
import { judgeEvidence } from './evidence.ts';
import { readFinding } from './read-findings.ts';
import { changeFinding, draftFinding, removeEvidence, removeFinding } from './write-findings.ts';

const params = idParams;

const schemas = {
  draft: {
    summary: 'Draft a finding, with images',
    description: 'Send `severity`, or a vector in `cvss`.',
    params: orderParams,
    headers,
    response: { 200: madeFinding },
  },
  change: {
    summary: 'Edit a finding, add images to it, or give a verdict on its fix',
    description: 'A verdict is a `state`, with an optional `note` and `checkedOn`.',
    params,
    headers,
    response: { 200: finding },
  },
  publish: {
    summary: 'Show a finding to its client. A critical one is announced at once',
    params,
    headers,
    body: z.object(seenVersion).nullish(),
    response: { 200: finding },
  },
  remove: {
    summary: 'Remove a finding, with its evidence and conversation',
    description: 'Reports that are already issued do not change.',
    params,
    headers,
    response: successResponse,
  },
  removeImage: { summary: 'Remove an image from a finding', params, headers, response: successResponse },
  search: {
    summary: "Search the titles of all clients' findings, newest first",
    querystring: searchQuery,
    response: { 200: z.array(earlierFinding) },
  },
  wording: {
    summary: "Read a finding's wording, without its client's targets or evidence",
    params,
    response: { 200: findingWording },
  },
  score: { summary: 'Score a CVSS 3.1 or 4.0 vector', querystring: cvssQuery, response: { 200: scoredVector } },
};

/** A changed finding is read after its write, so that none of its text is stored with the retry key. */
export const staffFindingRoutes: Routes = async (app, dependencies) => {
  const { settings, database } = dependencies;
  const write = writer(dependencies);
  const withForm = await acceptUploads(app, settings.dataDir, evidenceRules);

  const draft = { schema: schemas.draft, config: describeForm(newFinding) };
  app.post('/api/staff/orders/:orderNumber/findings', draft, (request, reply) =>
    withForm(reply, newFinding, async (form) => {
      const images = await judgeEvidence(form.uploads);
      return write(onceWithFiles(request, form), (transaction, act) =>
        draftFinding(transaction, request.params.orderNumber, { ...form.fields, images }, act),
      );
    }),
  );

  const change = { schema: schemas.change, config: describeForm(findingChange) };
  app.patch('/api/staff/findings/:id', change, async (request, reply) => {
    await withForm(reply, findingChange, async (form) => {
      const images = await judgeEvidence(form.uploads);
      await write(onceWithFiles(request, form), (transaction, act) =>
        changeFinding(transaction, request.params.id, { ...form.fields, images }, act),
      );
    });
    return readFinding(database, 'staff', request.user, request.params.id);
  });

  app.post('/api/staff/findings/:id/publish', { schema: schemas.publish }, async (request) => {
    const { user, params, body } = request;
    await write(once(request), (transaction, act) => publishFinding(transaction, params.id, body?.version, act));
    return readFinding(database, 'staff', user, params.id);
  });

  app.delete('/api/staff/findings/:id', { schema: schemas.remove }, async (request) => {
    await write(once(request), (transaction, act) => removeFinding(transaction, request.params.id, act));
    return success;
  });

  app.delete('/api/staff/evidence/:id', { schema: schemas.removeImage }, async (request) => {
    await write(once(request), (transaction, act) => removeEvidence(transaction, request.params.id, act));
    return success;
  });

  app.get('/api/staff/findings', { schema: schemas.search }, ({ user, query }) =>
    searchFindings(database, user, query),
  );

  app.get('/api/staff/findings/:id/wording', { schema: schemas.wording }, ({ user, params }) =>
    wordingOf(database, user, params.id),
  );

  app.get('/api/staff/cvss', { schema: schemas.score }, async ({ query }) => scoreVector(query.vector));
};

import { newOrderMessage, pageQuery, seenMessage, sentOrderMessage, threadMessage } from '@brace/contract';
import * as z from 'zod';
import { once, onceWithFiles, signedIn } from '../../../identity/writes/callers.ts';
import { writer } from '../../../identity/writes/write.ts';
import type { Routes } from '../../../platform/feature.ts';
import { idParams as params, success, successResponse } from '../../../platform/http/common-schemas.ts';
import { downloadOptions } from '../../../platform/http/downloads.ts';
import { idempotencyHeaders as headers } from '../../../platform/records/idempotency.ts';
import { apiOf, type Side } from '../../../platform/records/side.ts';
import { sendUpload } from '../../../platform/uploads/send-upload.ts';
import { acceptUploads, describeForm } from '../../../platform/uploads/upload-form.ts';
import { refuseUploadsOverQuota } from '../../orders/index.ts';
import { recordDownload } from '../records/downloads.ts';
import { postOnFinding, settleQuestion } from './finding-conversation.ts';
import { findingFor, findingMessages, noSuchFinding } from './read-findings.ts';

const response = successResponse;
const pageSize = 50;

const schemas = {
  list: {
    summary: "List a finding's messages, newest first",
    params,
    querystring: pageQuery,
    response: { 200: z.array(threadMessage) },
  },
  post: { summary: 'Write on a finding, with files', params, headers, response: { 200: sentOrderMessage } },
  seen: { summary: "Mark the founders' messages up to this one as read", params, body: seenMessage, response },
  settle: {
    summary: 'Take a finding out of the inbox without an answer',
    params,
    headers,
    body: seenMessage,
    response,
  },
  download: { summary: "Download a file of a finding's conversation, as a member or as staff", params },
};

/** Both sides read and write alike. */
export const findingMessageRoutes =
  (side: Side): Routes =>
  async (app, dependencies) => {
    const { settings, database } = dependencies;
    const write = writer(dependencies);
    const withForm = await acceptUploads(app, settings.dataDir);
    const path = `${apiOf[side]}/findings/:id/messages`;

    app.get(path, { schema: schemas.list }, async ({ user, params, query }) => {
      await findingFor(database, side, user, params.id);
      return findingMessages.read(database, params.id, { limit: pageSize, ...query });
    });

    app.post(path, { schema: schemas.post, config: describeForm(newOrderMessage) }, async (request, reply) => {
      const { id } = request.params;
      // Before the files are read.
      await write(signedIn(request), (transaction, { actor }) => findingFor(transaction, side, actor, id));

      return withForm(reply, newOrderMessage, (form) =>
        write(onceWithFiles(request, form), async (transaction, act) => {
          const { fields, uploads } = form;
          if (side === 'client') await refuseUploadsOverQuota(transaction, dependencies, act.actor.companyId, uploads);
          return postOnFinding(transaction, id, { ...fields, side, attachments: uploads }, act);
        }),
      );
    });
  };

export const findingReaderRoutes: Routes = async (app, dependencies) => {
  const write = writer(dependencies);

  app.post('/api/findings/:id/messages/seen', { schema: schemas.seen }, async (request) => {
    await write(signedIn(request), async (transaction, { actor }) => {
      await findingFor(transaction, 'client', actor, request.params.id);
      await findingMessages.markSeen(transaction, request.params.id, request.body.messageId);
    });
    return success;
  });

  app.get('/api/finding-files/:id', { ...downloadOptions, schema: schemas.download }, async (request, reply) => {
    const side = request.hasStaffRights ? 'staff' : 'client';
    const file = await write(signedIn(request), async (transaction, act) => {
      const found = await findingMessages.findFile(transaction, request.params.id);
      if (!found) throw noSuchFinding();
      const { order, row } = await findingFor(transaction, side, act.actor, found.subjectId);
      await recordDownload(transaction, order, { kind: 'file', number: row.number, side }, act);
      return found;
    });
    return sendUpload(reply, dependencies.files, file);
  });
};

export const settleRoutes: Routes = async (app, dependencies) => {
  const write = writer(dependencies);

  app.post('/api/staff/findings/:id/messages/settle', { schema: schemas.settle }, async (request) => {
    const { params, body } = request;
    await write(once(request), (transaction, act) => settleQuestion(transaction, params.id, body.messageId, act));
    return success;
  });
};

import { type HeldMail, heldMail, heldMailNotice, officePageSize, pageQuery } from '@brace/contract';
import * as z from 'zod/mini';
import { once } from '../../identity/writes/callers.ts';
import { writer } from '../../identity/writes/write.ts';
import { type AuditActions, auditor } from '../../platform/audit/audit-trail.ts';
import type { Database } from '../../platform/database/open-database.ts';
import type { Dependencies } from '../../platform/dependencies.ts';
import { conversationKindOf, type Routes } from '../../platform/feature.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { idParams as params, success, successResponse } from '../../platform/http/common-schemas.ts';
import { idempotencyHeaders as headers } from '../../platform/records/idempotency.ts';
import { comesAfter, unknownCursor } from '../../platform/records/paging.ts';
import { deleteHeldMails } from '../../platform/replies/held-mails.ts';
import { sendUpload } from '../../platform/uploads/send-upload.ts';
import { wordsIn } from './words.ts';

export const heldMailActions = {
  heldMailDismissed: {
    subjectKind: 'mail',
    apiLevel: 15,
    describe: (_entry, language) => ({ title: wordsIn(language)('held.dismissed'), change: '' }),
  },
} satisfies AuditActions;

const audit = auditor(heldMailActions);

const schemas = {
  list: {
    summary: 'List the held replies by mail and the bounces, newest first',
    querystring: pageQuery,
    response: { 200: z.array(heldMailNotice) },
  },
  read: { summary: 'Get a reply by mail that is held, or a bounce', params, response: { 200: heldMail } },
  download: { summary: 'Download a held reply as it arrived', params },
  dismiss: {
    summary: 'Take a held reply or a bounce out of the inbox. It stays in the mailbox',
    params,
    headers,
    response: successResponse,
  },
};

export const heldMailRoutes: Routes = async (app, dependencies) => {
  const { database, files } = dependencies;
  const write = writer(dependencies);

  app.get('/api/staff/held-mail', { schema: schemas.list }, ({ query }) => listHeldMail(database, query));

  app.get('/api/staff/held-mail/:id', { schema: schemas.read }, ({ params }) => readHeldMail(dependencies, params.id));

  const download = { schema: schemas.download, config: { isDownload: true } };
  app.get('/api/staff/held-mail/:id/original.eml', download, async ({ params }, reply) =>
    sendUpload(reply, files, await originalOf(database, params.id)),
  );

  app.delete('/api/staff/held-mail/:id', { schema: schemas.dismiss }, async (request) => {
    const { id } = request.params;
    await write(once(request), async (transaction, act) => {
      if ((await deleteHeldMails(transaction, (where) => where('id', '=', id), act)) === 0) throw noSuchMail();
      await audit(transaction, { action: 'heldMailDismissed', subjectId: id }, act);
    });
    return success;
  });
};

async function listHeldMail(database: Database, { limit = officePageSize, before }: z.infer<typeof pageQuery>) {
  const all = database.selectFrom('heldMails').select(['createdAt', 'id']);
  let query = all.select(['reason', 'recipient', 'detail']).orderBy('createdAt', 'desc').orderBy('id', 'desc');
  if (before)
    query = query.where(comesAfter(await all.where('id', '=', before).executeTakeFirstOrThrow(unknownCursor), 'desc'));
  return query.limit(limit).execute();
}

async function readHeldMail({ database, features }: Dependencies, id: string): Promise<HeldMail> {
  const row = await database
    .selectFrom('heldMails')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow(noSuchMail);
  const { kind, recordId } = row;
  const page = kind && recordId && (await conversationKindOf(features, kind)?.pageOf(database, recordId));
  const hasOriginal = (await originalOf(database, id)) !== undefined;
  return { ...row, files: JSON.parse(row.files), page: page ?? null, hasOriginal };
}

function originalOf(database: Database, heldId: string) {
  return database.selectFrom('heldOriginals').selectAll().where('heldId', '=', heldId).executeTakeFirst();
}

function noSuchMail(): ApiError {
  return new ApiError(404, 'notFound', 'There is no such held mail. It may have been dismissed in the meantime.');
}

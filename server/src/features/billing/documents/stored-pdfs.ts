import type { FastifyReply } from 'fastify';
import type { Database } from '../../../platform/database/open-database.ts';
import type { Dependencies } from '../../../platform/dependencies.ts';
import type { Act } from '../../../platform/records/act.ts';
import { sendUpload } from '../../../platform/uploads/send-upload.ts';
import type { Attachment } from '../../../platform/uploads/stored-uploads.ts';

/** Nothing for a record that has none, or that the caller may not see. */
function findPdf(database: Database, record: { fileId: string | null } | undefined) {
  return database
    .selectFrom('billingFiles')
    .selectAll()
    .where('id', '=', record?.fileId ?? '')
    .executeTakeFirst();
}

/** For a mail. */
export async function attachmentsOf(database: Database, record: { fileId: string | null }): Promise<Attachment[]> {
  const pdf = await findPdf(database, record);
  return pdf ? [pdf] : [];
}

export async function sendPdf(
  reply: FastifyReply,
  { database, files }: Dependencies,
  record: { fileId: string | null } | undefined,
) {
  return sendUpload(reply, files, await findPdf(database, record), 'application/pdf');
}

/** Delete the records that name them first. */
export async function discardPdfs(transaction: Database, records: { fileId: string }[], act: Act): Promise<void> {
  const ids = records.map(({ fileId }) => fileId);
  if (ids.length === 0) return;
  await transaction.deleteFrom('billingFiles').where('id', 'in', ids).execute();
  await act.discardUploads(ids);
}

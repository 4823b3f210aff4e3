import type { Database } from '../../platform/database/open-database.ts';
import type { Attachment } from '../../platform/uploads/stored-uploads.ts';

// Only a reply by mail brings files to an enquiry.

export async function addFiles(transaction: Database, replyId: string, attachments: Attachment[]): Promise<void> {
  const rows = attachments.map(({ id, name, size }, position) => ({ id, replyId, position, name, size }));
  if (rows.length > 0) await transaction.insertInto('enquiryFiles').values(rows).execute();
}

export function filesOf(database: Database, enquiryId: string) {
  return database
    .selectFrom('enquiryFiles as file')
    .innerJoin('enquiryReplies as reply', 'reply.id', 'file.replyId')
    .select(['file.id', 'replyId', 'author', 'name', 'size'])
    .where('subjectId', '=', enquiryId)
    .orderBy('file.position')
    .execute();
}

export function findFile(database: Database, id: string): Promise<Attachment | undefined> {
  return database.selectFrom('enquiryFiles').select(['id', 'name', 'size']).where('id', '=', id).executeTakeFirst();
}

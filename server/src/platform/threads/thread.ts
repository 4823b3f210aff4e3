import { randomUUID } from 'node:crypto';
import type { AttachmentLink, ThreadMessage } from '@brace/contract';
import type { OperandExpression } from 'kysely';
import { sql } from 'kysely';
import type { Database } from '../database/open-database.ts';
import type { Flag, Instant, TableWith } from '../database/tables.ts';
import { invalidFields } from '../http/api-error.ts';
import type { Account } from '../records/account.ts';
import { fullName } from '../records/account.ts';
import type { Act } from '../records/act.ts';
import { unknownCursor } from '../records/paging.ts';
import { nextPosition } from '../records/positions.ts';
import type { Side } from '../records/side.ts';
import type { Attachment } from '../uploads/stored-uploads.ts';

/** `subjectId` is the record that the thread belongs to. */
export interface MessageRow {
  id: string;
  subjectId: string;
  position: number;
  author: Side;
  authorId: string | null;
  /** As it was then, so that the thread outlives its author's account. */
  authorName: string;
  message: string;
  createdAt: Instant;
  isUnread: Flag;
}

export interface MessageFileRow extends Attachment {
  messageId: string;
  position: number;
}

export interface NewMessage {
  side: Side;
  message: string;
  attachments: Attachment[];
}

/** A query for the ids of records, such as one company's. */
export type Ids = OperandExpression<string>;

/** Messages with files between a company and the agency, on one kind of record. Lock the record before a change. */
export class Thread {
  constructor(
    private readonly messageTable: TableWith<MessageRow>,
    private readonly fileTable: TableWith<MessageFileRow>,
    /** A file's id follows it. */
    private readonly downloadPath: string,
  ) {}

  async add(transaction: Database, subjectId: string, { side, message, attachments }: NewMessage, act: Act<Account>) {
    const id = randomUUID();
    // Whoever answers has read what came before.
    if (side === 'client') await this.markingRead(transaction, subjectId).execute();

    await transaction
      .insertInto(this.messageTable)
      .values({
        id,
        subjectId,
        position: await nextPosition(transaction, this.messageTable, { subjectId }),
        author: side,
        authorId: side === 'client' ? act.actor.id : null,
        authorName: fullName(act.actor),
        message,
        createdAt: act.now.toISOString(),
        isUnread: side === 'staff' ? 1 : 0,
      })
      .execute();

    const rows = attachments.map(({ id: fileId, name, size }, position) => ({
      id: fileId,
      messageId: id,
      position,
      name,
      size,
    }));
    if (rows.length > 0) await transaction.insertInto(this.fileTable).values(rows).execute();
    return { id, attachments: attachments.map((file) => this.toLink(file)) };
  }

  /** Newest first. Without a limit it gives all. `before` is the id of the last message on the previous page. */
  async read(
    database: Database,
    subjectId: string,
    page: { limit?: number; before?: string } = {},
  ): Promise<ThreadMessage[]> {
    let query = database.selectFrom(this.messageTable).where('subjectId', '=', subjectId).orderBy('position', 'desc');
    if (page.limit) query = query.limit(page.limit);
    if (page.before) {
      const last = await this.find(database, subjectId, page.before).executeTakeFirstOrThrow(unknownCursor);
      query = query.where('position', '<', last.position);
    }

    const rows = await query
      .select(['id', 'author', 'authorId', 'authorName', 'message', 'createdAt', 'isUnread'])
      .execute();
    const files = await this.files(database)
      .where('messageId', 'in', query.select('id'))
      .orderBy('file.position')
      .execute();
    return rows.map((row) => ({
      ...row,
      isUnread: row.isUnread === 1,
      attachments: files.filter(({ messageId }) => messageId === row.id).map((file) => this.toLink(file)),
    }));
  }

  /** Up to and including that message. */
  async markSeen(transaction: Database, subjectId: string, messageId: string): Promise<void> {
    const seen = await this.find(transaction, subjectId, messageId).executeTakeFirstOrThrow(() =>
      invalidFields({ messageId: 'invalid' }),
    );
    await this.markingRead(transaction, subjectId).where('position', '<=', seen.position).execute();
  }

  /** For each of these records that has unread messages, when the last was sent. */
  lastUnread(database: Database, subjectIds: Ids) {
    return database
      .selectFrom(this.messageTable)
      .select(({ fn }) => ['subjectId', fn.max('createdAt').as('sentAt')])
      .where(sql<boolean>`is_unread = 1`)
      .where('subjectId', 'in', subjectIds)
      .groupBy('subjectId')
      .orderBy('sentAt', 'desc')
      .execute();
  }

  /** The query for the records that have unread messages. */
  unreadSubjects(database: Database) {
    return database.selectFrom(this.messageTable).select('subjectId').where(sql<boolean>`is_unread = 1`);
  }

  /** Without `subjectIds` it finds any, which is for a founder. */
  findFile(database: Database, id: string, subjectIds?: Ids) {
    const file = this.files(database).select('subjectId').where('file.id', '=', id);
    return (subjectIds ? file.where('subjectId', 'in', subjectIds) : file).executeTakeFirst();
  }

  /** The size of the files that clients have sent on these records. */
  async uploadedBytes(database: Database, subjectIds: Ids): Promise<number> {
    const { bytes } = await this.files(database)
      .where('subjectId', 'in', subjectIds)
      .where('author', '=', 'client')
      .clearSelect()
      .select(({ fn }) => fn.sum<number | null>('size').as('bytes'))
      .executeTakeFirstOrThrow();
    return bytes ?? 0;
  }

  /** Says whether there was such a message. */
  async remove(transaction: Database, subjectId: string, id: string, act: Act): Promise<boolean> {
    const messageIds = this.find(transaction, subjectId, id).clearSelect().select('id');
    return (await this.delete(transaction, messageIds, act)) > 0;
  }

  /** Deletes the whole threads of these records. */
  async erase(transaction: Database, subjectIds: Ids, act: Act): Promise<void> {
    const messageIds = transaction.selectFrom(this.messageTable).select('id').where('subjectId', 'in', subjectIds);
    await this.delete(transaction, messageIds, act);
  }

  private async delete(transaction: Database, messageIds: Ids, act: Act): Promise<number> {
    const files = await this.files(transaction).where('messageId', 'in', messageIds).execute();
    await act.discardUploads(files.map(({ id }) => id));
    // A stored answer names the message's files.
    await transaction.deleteFrom('idempotencyKeys').where('recordId', 'in', messageIds).execute();
    const deleted = await transaction.deleteFrom(this.messageTable).where('id', 'in', messageIds).executeTakeFirst();
    return Number(deleted.numDeletedRows);
  }

  private find(database: Database, subjectId: string, id: string) {
    return database
      .selectFrom(this.messageTable)
      .select('position')
      .where((where) => where.and({ id, subjectId }));
  }

  /** The update that marks a thread's unread messages as read. */
  private markingRead(transaction: Database, subjectId: string) {
    return transaction
      .updateTable(this.messageTable)
      .set({ isUnread: 0 })
      .where((where) => where.and({ subjectId, isUnread: 1 }));
  }

  private files(database: Database) {
    return database
      .selectFrom(`${this.fileTable} as file`)
      .innerJoin(`${this.messageTable} as message`, 'message.id', 'file.messageId')
      .select(['file.id', 'messageId', 'name', 'size']);
  }

  private toLink({ id, name, size }: Attachment): AttachmentLink {
    return { name, url: `${this.downloadPath}/${id}`, size };
  }
}

import { randomUUID } from 'node:crypto';
import type { AttachmentLink, NewUpdate } from '@brace/contract';
import type { Database } from '../../platform/database/open-database.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { Act } from '../../platform/records/act.ts';
import { forgetAttempts } from '../../platform/records/idempotency.ts';
import type { Attachment } from '../../platform/uploads/stored-uploads.ts';
import { lockOrder } from './locked-order.ts';
import { auditOrder } from './order-audit.ts';
import { toUpdateLink, updateFiles } from './order-progress.ts';
import { mailUpdate } from './progress-mails.ts';

export async function postUpdate(
  transaction: Database,
  orderNumber: string,
  { title, description, attachments }: NewUpdate & { attachments: Attachment[] },
  act: Act,
): Promise<{ id: string; attachments: AttachmentLink[] }> {
  const order = await lockOrder(transaction, orderNumber, act.now);
  if (!order.startedAt) throw new ApiError(409, 'orderNotStarted', 'Updates can be posted once work has started.');

  const newsId = randomUUID();
  await transaction
    .insertInto('orderNews')
    .values({ id: newsId, orderId: order.id, title, description, publishedAt: act.now.toISOString() })
    .execute();
  const rows = attachments.map(({ id, name, size }, position) => ({ id, newsId, position, name, size }));
  if (rows.length > 0) await transaction.insertInto('orderAttachments').values(rows).execute();

  await mailUpdate(transaction, order, title, act);
  await auditOrder(transaction, order, { action: 'updatePosted', label: title }, act);
  return { id: newsId, attachments: attachments.map(toUpdateLink) };
}

export async function removeUpdate(
  transaction: Database,
  { orderNumber, id }: { orderNumber: string; id: string },
  act: Act,
): Promise<void> {
  const order = await lockOrder(transaction, orderNumber, act.now);
  const files = await updateFiles(transaction).where('newsId', '=', id).execute();
  const removed = await transaction
    .deleteFrom('orderNews')
    .where((where) => where.and({ id, orderId: order.id }))
    .returning('title')
    .executeTakeFirst();
  if (!removed) throw new ApiError(404, 'notFound', 'There is no such update.');

  await forgetAttempts(transaction, id);
  await auditOrder(transaction, order, { action: 'updateRemoved', label: removed.title }, act);
  await act.discardUploads(files.map((file) => file.id));
}

import type { ConversationState, StaffOrder, WaitingItem } from '@brace/contract';
import type { AuditActions } from '../../platform/audit/audit-trail.ts';
import type { Database } from '../../platform/database/open-database.ts';
import { ApiError, invalidFields } from '../../platform/http/api-error.ts';
import { carriedWords } from '../../platform/mail/conversation.ts';
import { dropUnsentAbout } from '../../platform/mail/mail-topics.ts';
import type { Account } from '../../platform/records/account.ts';
import { fullName } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';
import { refuseIfChanged } from '../../platform/records/versions.ts';
import { deleteHeldMails } from '../../platform/replies/held-mails.ts';
import type { NewMessage } from '../../platform/threads/thread.ts';
import { Thread } from '../../platform/threads/thread.ts';
import type { OrderWords } from '../orders/index.ts';
import { findOrder, mailOrderFounders, mailOrderMembers, orderAuditor, orderIdsOf } from '../orders/index.ts';
import { awaitFounder, conversationStateOf, endWait } from './waiting-conversations.ts';
import { wordsIn } from './words.ts';

export const orderMessages = new Thread('orderMessages', 'orderMessageFiles', '/api/order-message-files');

export const conversationActions = {
  messagePosted: { subjectKind: 'order', apiLevel: 10 },
  messageRemoved: { subjectKind: 'order', apiLevel: 10 },
  conversationSettled: { subjectKind: 'order', apiLevel: 10 },
} satisfies AuditActions;

const audit = orderAuditor(conversationActions);

/** People write passwords into messages, so the text stays in the portal unless the mail is there to be answered. */
function messageWords({ orderNumber, category }: StaffOrder, message: NewMessage, act: Act<Account>): OrderWords {
  const authorName = fullName(act.actor);

  return (language) => {
    const t = wordsIn(language);
    const heading = t(`message.${message.side}.heading`, { name: authorName, orderNumber });
    if (!act.readsReplies) return { heading, paragraphs: [t(`message.${message.side}.text`)] };

    const words = carriedWords({ ...message, authorName, isOfTest: category === 'pentest' }, language);
    return { ...words, heading, subject: t('message.threadSubject', { orderNumber }) };
  };
}

/** Lock the order first. */
export async function postOrderMessage(
  transaction: Database,
  order: StaffOrder,
  message: NewMessage,
  act: Act<Account>,
) {
  const { side, message: text, attachments } = message;
  if (text === '' && attachments.length === 0) throw invalidFields({ message: 'required' });
  const sent = await orderMessages.add(transaction, order.id, message, act);

  const wordsFor = messageWords(order, message, act);

  if (side === 'client') {
    const gist = text || attachments.map(({ name }) => name).join(', ');
    await awaitFounder(transaction, order.id, { reason: 'message', text: gist }, act);
    await mailOrderFounders(transaction, order, act, wordsFor, { recordId: sent.id });
  } else {
    await mailOrderMembers(transaction, order, act, wordsFor, { recordId: sent.id });
    await audit(transaction, order, { action: 'messagePosted' }, act);
  }
  return sent;
}

/**
 * A founder's message answers what the client had written when it set out, which for large files may be minutes ago.
 * A secret goes on waiting until it is revealed.
 */
export async function noteAnswer(transaction: Database, orderId: string, seen: ConversationState): Promise<void> {
  if ((await conversationStateOf(transaction, orderId)).version > seen.version) return;
  await endWait(transaction, orderId, 'message');
  await endWait(transaction, orderId, 'objection');
}

/** For a password that was pasted by mistake, so neither the inbox nor a mail that still waits may quote it. */
export async function removeMessage(transaction: Database, order: StaffOrder, id: string, act: Act): Promise<void> {
  const text = transaction.selectFrom('orderMessages').select('message').where('id', '=', id);
  // A reply by mail that was posted in part is held too.
  await deleteHeldMails(transaction, (where) => where('recordId', '=', order.id).and('message', '=', text), act);
  if (!(await orderMessages.remove(transaction, order.id, id, act))) {
    throw new ApiError(404, 'notFound', 'There is no such message.');
  }
  await dropUnsentAbout(transaction, id);
  await transaction
    .updateTable('waitingConversations')
    .set({ excerpt: '' })
    .where((where) => where.and({ orderId: order.id, reason: 'message' }))
    .execute();
  await audit(transaction, order, { action: 'messageRemoved' }, act);
}

/** For a message that needs no answer. One that has come since the founder looked keeps the order in the inbox. */
export async function settle(transaction: Database, order: StaffOrder, seenVersion: number | undefined, act: Act) {
  const state = await conversationStateOf(transaction, order.id);
  if (!state.waitsFor) return;

  refuseIfChanged(state, seenVersion);
  await endWait(transaction, order.id);
  await audit(transaction, order, { action: 'conversationSettled' }, act);
}

export async function hasMessages(database: Database, orderId: string): Promise<boolean> {
  return (await orderMessages.read(database, orderId, { limit: 1 })).length > 0;
}

export async function unreadMessages(database: Database, companyId: string): Promise<WaitingItem[]> {
  const items: WaitingItem[] = [];
  for (const { subjectId: id, sentAt } of await orderMessages.lastUnread(database, orderIdsOf(database, companyId))) {
    const order = await findOrder(database, companyId, id);
    if (order) items.push({ kind: 'message', id, order, sentAt });
  }
  return items;
}

import type { Feature } from '../../platform/feature.ts';
import { eraseRepliesTo } from '../../platform/replies/held-mails.ts';
import { exportByOrder, orderIdsOf } from '../orders/index.ts';
import { messageRoutes, readerRoutes, staffConversationRoutes } from './conversation-routes.ts';
import { conversationActions, orderMessages, unreadMessages } from './order-messages.ts';
import { orderReplies } from './order-replies.ts';
import { storeSampleConversation } from './sample-conversation.ts';
import { conversationInbox } from './waiting-conversations.ts';

export { hasMessages } from './order-messages.ts';
export { awaitFounder, endWait } from './waiting-conversations.ts';

export const conversations: Feature = {
  routes: {
    projects: [messageRoutes('client'), readerRoutes],
    staff: [messageRoutes('staff'), staffConversationRoutes],
  },
  personalData: {
    tables: ['orderMessages', 'orderMessageFiles', 'waitingConversations'],
    right: 'projects',
    export: async ({ database }, { companyId }) => ({
      orderMessages: await exportByOrder(database, companyId, ({ id }) => orderMessages.read(database, id)),
    }),
    async erase(transaction, { companyId }, act) {
      const orderIds = orderIdsOf(transaction, companyId);
      await orderMessages.erase(transaction, orderIds, act);
      await eraseRepliesTo(transaction, orderIds, act);
      await transaction.deleteFrom('waitingConversations').where('orderId', 'in', orderIds).execute();
    },
  },
  uploadTables: ['orderMessageFiles'],
  uploadedBytes: (database, companyId) => orderMessages.uploadedBytes(database, orderIdsOf(database, companyId)),
  auditActions: conversationActions,
  inbox: [conversationInbox],
  waiting: unreadMessages,
  conversations: { order: orderReplies },
  demo: storeSampleConversation,
};

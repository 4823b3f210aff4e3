import { projectFileRules } from '@brace/contract';
import type { Dependencies } from '../../platform/dependencies.ts';
import type { ConversationKind } from '../../platform/replies/conversation-kind.ts';
import { formatOrderNumber, lockOrderFor, refuseUploadsOverQuota } from '../orders/index.ts';
import { noteAnswer, postOrderMessage } from './order-messages.ts';
import { conversationStateOf } from './waiting-conversations.ts';

export const orderReplies: ConversationKind<Dependencies> = {
  fileRules: projectFileRules,

  async pageOf(database, id) {
    const order = await database.selectFrom('orders').select('number').where('id', '=', id).executeTakeFirst();
    return order && `/office/orders?order=${formatOrderNumber(order.number)}`;
  },

  async post(transaction, reply, act, dependencies) {
    const order = await lockOrderFor(transaction, reply.side, reply.recordId, act);
    if (reply.side === 'client') {
      await refuseUploadsOverQuota(transaction, dependencies, act.actor.companyId, reply.attachments);
    } else if (!reply.isOvertaken) {
      await noteAnswer(transaction, order.id, await conversationStateOf(transaction, order.id));
    }
    await postOrderMessage(transaction, order, reply, act);
  },
};

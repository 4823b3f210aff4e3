import { attachmentRules } from '@brace/contract';
import type { Dependencies } from '../../platform/dependencies.ts';
import type { ConversationKind } from '../../platform/replies/conversation-kind.ts';
import { refuseUploadsOverQuota } from '../orders/index.ts';
import { answerRequest } from './handle-request.ts';
import { sendMessage } from './send-message.ts';
import { readNotes } from './support-notes.ts';

export const supportReplies: ConversationKind<Dependencies> = {
  fileRules: attachmentRules,
  pageOf: async (_database, id) => `/office/support?request=${id}`,
  notesOf: async (database, id) => (await readNotes(database, id)).map(({ message }) => message),

  async post(transaction, { recordId: id, side, message, attachments, isOvertaken }, act, dependencies) {
    if (side === 'staff') {
      await answerRequest(transaction, id, { message, attachments, isOvertaken }, act);
      return;
    }
    await refuseUploadsOverQuota(transaction, dependencies, act.actor.companyId, attachments);
    const form = { fields: { message }, uploads: attachments };
    await sendMessage(transaction, { id, event: 'replied' }, form, dependencies.settings, act);
  },
};

import { attachmentRules } from '@brace/contract';
import { mailFounders } from '../../identity/notices/mail-founders.ts';
import type { Database } from '../../platform/database/open-database.ts';
import type { Dependencies } from '../../platform/dependencies.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { conversationOf } from '../../platform/mail/conversation.ts';
import { fullName } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';
import { nextVersion } from '../../platform/records/versions.ts';
import type { ConversationKind, MailedMessage } from '../../platform/replies/conversation-kind.ts';
import { addressKey } from '../../platform/text/address-key.ts';
import { megabyte, newcomerQuotaMb, refuseOverQuota } from '../../platform/uploads/quota.ts';
import type { Attachment } from '../../platform/uploads/stored-uploads.ts';
import { filesOf } from './enquiry-files.ts';
import { followUpMail } from './enquiry-mails.ts';
import { addReply, answerEnquiry, lockEnquiry } from './handle-enquiry.ts';

export const enquiryReplies: ConversationKind<Dependencies> = {
  fileRules: attachmentRules,
  pageOf: async (_database, id) => `/office/enquiries?id=${id}`,
  post: (transaction, reply, act) => answerEnquiry(transaction, reply.recordId, reply, act),
  postAsGuest: takeFollowUp,
};

/** The enquirer has written again, which opens the enquiry. */
async function takeFollowUp(transaction: Database, reply: MailedMessage, act: Act): Promise<void> {
  const { site, now } = act;
  const enquiry = await lockEnquiry(transaction, reply.recordId);
  const { id } = enquiry;
  if (addressKey(enquiry.email) !== addressKey(reply.address)) {
    throw new ApiError(403, 'forbidden', "The enquiry's address has been corrected since.");
  }
  await refuseFilesOverQuota(transaction, id, reply.attachments);

  const authorName = fullName(enquiry);
  const { message, attachments } = reply;
  await addReply(transaction, id, { author: 'client', authorName, message, attachments }, now);

  // Writing again does not send a waiting enquirer to the back of the queue.
  const waitingSince = enquiry.status === 'open' ? enquiry.waitingSince : now.toISOString();
  await transaction
    .updateTable('enquiries')
    .set({ status: 'open', waitingSince, version: nextVersion })
    .where('id', '=', id)
    .execute();

  const news = { site, now, cause: 'visitor', conversation: conversationOf('enquiry', id, act) } as const;
  await mailFounders(transaction, { ...news, about: [id] }, (founder) =>
    followUpMail(founder, enquiry, { ...reply, authorName }),
  );
}

async function refuseFilesOverQuota(database: Database, enquiryId: string, files: Attachment[]): Promise<void> {
  const bytesOf = (some: Attachment[]) => some.reduce((total, { size }) => total + size, 0);
  const earlier = (await filesOf(database, enquiryId)).filter(({ author }) => author === 'client');
  const leftBytes = newcomerQuotaMb * megabyte - bytesOf(earlier);
  refuseOverQuota({ quotaMb: newcomerQuotaMb, leftBytes }, bytesOf(files));
}

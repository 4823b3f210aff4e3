import { type HoldReason, messageMaxLength } from '@brace/contract';
import { failedPart } from '../../platform/faults/outage.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { replyAddressOf } from '../../platform/settings/imap-variable.ts';
import { type ArrivedReply, keyOf, type ListedReply } from './arrived-reply.ts';
import { doubtAboutMessage, doubtAboutSender } from './doubts.ts';
import { holdReply } from './hold-mail.ts';
import { isWrittenInto, newTextOf } from './new-text.ts';
import { postReply } from './post-reply.ts';
import { readContent } from './reply-content.ts';
import { findTaken, type Reading } from './taken-mails.ts';

const largestMailBytes = 50 * 1024 * 1024;

/** Posts it in its conversation, or holds it for a founder. Only an outage leaves it for the next round. */
export async function takeReply(reading: Reading, listed: ListedReply): Promise<void> {
  const { dependencies, log } = reading;
  const { head, token } = listed;
  if (head.messageId && (await findTaken(dependencies.database, keyOf(listed, head.messageId)))) return;

  const { reply, fault } = await readReply(reading, listed);
  if (fault === 'reaction') return;
  const reason = doubtAboutSender(reply) ?? fault ?? (await doubtAboutMessage(dependencies, reply));
  if (reason) return holdReply(reading, reply, reason);

  try {
    await postReply(reading, reply);
  } catch (error) {
    if (failedPart(error)) throw error;
    // It must not keep the mail behind it waiting for ever.
    if (!(error instanceof ApiError)) log.error({ err: error, mail: token.mailId }, 'cannot post a reply');
    await holdReply(reading, reply, error instanceof ApiError ? 'notAllowed' : 'unreadable');
  }
}

async function readReply(
  { dependencies: { settings }, mailbox }: Reading,
  listed: ListedReply,
): Promise<{ reply: ArrivedReply; fault?: HoldReason | 'reaction' }> {
  const isTooLarge = listed.size > largestMailBytes;
  // Some servers only estimate the size.
  const fetched = isTooLarge ? undefined : await mailbox.download(listed.uid, largestMailBytes + 1);
  const source = fetched && fetched.length <= largestMailBytes ? fetched : undefined;

  const key = keyOf(listed, listed.head.messageId || source || listed.headers);
  const unread = { ...listed, key, source, message: '', files: [], hasTextInQuotation: false };
  if (!source) return { reply: unread, fault: isTooLarge || fetched ? 'tooLarge' : 'unreadable' };

  const content = await readContent(source).catch(() => undefined);
  if (!content) return { reply: unread, fault: 'unreadable' };
  const { written, files, isReaction } = content;
  if (isReaction) return { reply: unread, fault: 'reaction' };
  if (written === undefined) return { reply: { ...unread, files }, fault: 'tooLong' };

  const { site, mailFrom } = settings;
  const message = newTextOf(written, [site.name, mailFrom.name, mailFrom.address, replyAddressOf(settings)]);
  const hasTextInQuotation = isWrittenInto(written, { agencyName: site.name, wordCount: listed.token.wordCount });
  const reply = { ...unread, message, files, hasTextInQuotation };
  return { reply, fault: message.length > messageMaxLength ? 'tooLong' : undefined };
}

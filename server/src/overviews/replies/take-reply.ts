import { type HoldReason, messageMaxLength } from '@brace/contract';
import { failedPart } from '../../platform/faults/outage.ts';
import { conversationKindOf } from '../../platform/feature.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { replyAddressOf } from '../../platform/settings/imap-variable.ts';
import { addressKey } from '../../platform/text/address-key.ts';
import { hourMs, instantAfter } from '../../platform/time/clock.ts';
import { type ArrivedReply, type ListedReply, largestMailBytes } from './arrived-reply.ts';
import { holdReply } from './hold-mail.ts';
import { postReply } from './post-reply.ts';
import { quotesNote } from './quoted-notes.ts';
import { readContent } from './reply-content.ts';
import { findTaken, mailKey, type Reading } from './taken-mails.ts';

// Two robots that answer each other without saying so would answer a new mail every few seconds.
const mostAnswersAnHour = 20;

/** Posts it in its conversation, or holds it for a founder. Only an outage leaves it for the next round. */
export async function takeReply(reading: Reading, listed: ListedReply): Promise<void> {
  const { dependencies, log } = reading;
  const { head, token } = listed;
  if (head.messageId && (await findTaken(dependencies.database, keyOf(listed, head.messageId)))) return;

  const { reply, fault } = await readReply(reading, listed);
  const reason = doubtAboutSender(reply) ?? fault ?? (await doubtAboutMessage(reading, reply));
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

function keyOf({ token, head }: ListedReply, identity: string | Buffer): string {
  return mailKey(token.mailId, addressKey(head.sender), identity);
}

async function readReply({ dependencies: { settings }, mailbox }: Reading, listed: ListedReply) {
  const isTooLarge = listed.size > largestMailBytes;
  // Some servers only estimate the size.
  const fetched = isTooLarge ? undefined : await mailbox.download(listed.uid, largestMailBytes + 1);
  const source = fetched && fetched.length <= largestMailBytes ? fetched : undefined;

  const key = keyOf(listed, listed.head.messageId || source || listed.headers);
  const unread: ArrivedReply = { ...listed, key, source, message: '', files: [] };
  if (!source) return { reply: unread, fault: isTooLarge || fetched ? 'tooLarge' : 'unreadable' } as const;

  const agency = [settings.mailFrom.name, settings.mailFrom.address, replyAddressOf(settings)];
  const content = await readContent(source, agency).catch(() => undefined);
  if (!content) return { reply: unread, fault: 'unreadable' } as const;

  const { message, files } = content;
  const isTooLong = message === undefined || message.length > messageMaxLength;
  return { reply: { ...unread, message: message ?? '', files }, fault: isTooLong ? 'tooLong' : undefined } as const;
}

function doubtAboutSender({ head, token }: ArrivedReply): HoldReason | undefined {
  if (addressKey(head.sender) !== addressKey(token.address)) return 'otherSender';
  return head.failsDmarc ? 'unverified' : undefined;
}

async function doubtAboutMessage(reading: Reading, reply: ArrivedReply): Promise<HoldReason | undefined> {
  const { database, features } = reading.dependencies;
  const { token, message, files } = reply;
  if (message === '' && files.length === 0) return 'empty';
  if (await isInLoop(reading, reply)) return 'loop';
  if (token.side === 'client') return undefined;

  if (!(await isMeantForClient(reading, reply))) return 'indirect';
  const notes = await conversationKindOf(features, token.kind)?.notesOf?.(database, token.recordId);
  return quotesNote(message, notes ?? []) ? 'quotesNote' : undefined;
}

/** A forward, or an answer to the other founder, names the token too. An addition to one's own answer is fine. */
async function isMeantForClient({ dependencies: { database } }: Reading, reply: ArrivedReply): Promise<boolean> {
  const { isForward, answersOurMail, inReplyTo } = reply.head;
  if (isForward) return false;
  return answersOurMail || (await findTaken(database, keyOf(reply, inReplyTo)))?.isPosted === 1;
}

async function isInLoop({ dependencies: { database, clock } }: Reading, { token }: ArrivedReply): Promise<boolean> {
  const answered = await database
    .selectFrom('replyTokens')
    .select('mailId')
    .where((where) => where.and({ recordId: token.recordId, address: token.address }))
    .where('answeredAt', '>', instantAfter(clock(), -hourMs))
    .where('answeredAt', '<=', clock().toISOString())
    .limit(mostAnswersAnHour)
    .execute();
  return answered.length === mostAnswersAnHour;
}

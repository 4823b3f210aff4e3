import type { HoldReason } from '@brace/contract';
import type { Dependencies } from '../../platform/dependencies.ts';
import { conversationKindOf } from '../../platform/feature.ts';
import { replyAddressOf } from '../../platform/settings/imap-variable.ts';
import { addressKey } from '../../platform/text/address-key.ts';
import { hourMs, instantAfter } from '../../platform/time/clock.ts';
import { type ArrivedReply, keyOf } from './arrived-reply.ts';
import { quotesNote } from './quoted-notes.ts';
import { findTaken } from './taken-mails.ts';

// Two robots that answer each other without saying so would answer a new mail every few seconds.
const mostAnswersAnHour = 20;

export function doubtAboutSender({ head, token }: ArrivedReply): HoldReason | undefined {
  if (head.isGenerated) return 'automatic';
  if (addressKey(head.sender) !== addressKey(token.address)) return 'otherSender';
  return head.failsDmarc ? 'unverified' : undefined;
}

export async function doubtAboutMessage(
  dependencies: Dependencies,
  reply: ArrivedReply,
): Promise<HoldReason | undefined> {
  const { database, features } = dependencies;
  const { token, message, files } = reply;
  if (message === '' && files.length === 0) return 'empty';
  if (await isInLoop(dependencies, reply)) return 'loop';
  if (token.side === 'client') return undefined;

  if (!(await isMeantForClient(dependencies, reply))) return 'indirect';
  const notes = await conversationKindOf(features, token.kind)?.notesOf?.(database, token.recordId);
  return quotesNote(message, notes ?? []) ? 'quotesNote' : undefined;
}

/** A forward, or a mail to the other founder, names the token too. An addition to one's own answer is fine. */
async function isMeantForClient(dependencies: Dependencies, reply: ArrivedReply): Promise<boolean> {
  const { isForward, answersOurMail, inReplyTo } = reply.head;
  if (isForward || (await isOnlyForFounder(dependencies, reply))) return false;
  return answersOurMail || (await findTaken(dependencies.database, keyOf(reply, inReplyTo)))?.isPosted === 1;
}

/** A founder's own address may deliver to the mailbox that is read. */
async function isOnlyForFounder({ database, settings }: Dependencies, { head }: ArrivedReply): Promise<boolean> {
  const recipients = head.recipients.map(addressKey);
  if (recipients.includes(addressKey(replyAddressOf(settings)))) return false;

  const founders = await database.selectFrom('users').select('email').where('role', '=', 'staff').execute();
  const addresses = [...founders.map(({ email }) => email), ...settings.site.notifyEmails];
  return addresses.some((address) => recipients.includes(addressKey(address)));
}

async function isInLoop({ database, clock }: Dependencies, { token }: ArrivedReply): Promise<boolean> {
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

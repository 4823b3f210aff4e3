import type { Database } from '../database/open-database.ts';
import type { Side } from '../records/side.ts';
import { hashToken } from '../text/secret-token.ts';
import { wordsIn } from '../words/words.ts';
import type { Conversation } from './conversation.ts';
import type { Mail, MailBody } from './mail.ts';
import { queueMail } from './outbox.ts';
import { countWords, markerLine, newReplyToken } from './reply-marks.ts';

/** As whom a reply to the mail is posted. */
export interface Replier {
  side: Side;
  /** An enquirer has none. */
  accountId?: string;
}

interface Exchange {
  conversation: Conversation;
  replier?: Replier;
  accountId?: string;
  now: Date;
}

/** Queues a mail in its record's thread. With a replier, it gets a token of its own. Gives the mail's id. */
export async function queueInConversation(transaction: Database, mail: Mail, exchange: Exchange): Promise<string> {
  const { conversation, replier, accountId, now } = exchange;
  const threadId = hashToken(conversation.recordId).slice(0, 32);
  const t = wordsIn(mail.body.language);

  if (!replier) {
    const body = { ...mail.body, replyHint: mail.replyTo && t('reply.hints.direct') };
    return queueMail(transaction, { ...mail, body, thread: { id: threadId } }, now, accountId);
  }

  const token = newReplyToken();
  const replyHint = t(`reply.hints.${replier.accountId ? replier.side : 'guest'}`);
  const body = { ...mail.body, marker: markerLine(t('reply.marker')), replyHint };
  // A founder's reply must not go straight to the client, who would then have the founder's token.
  const answerable = { ...mail, body, replyTo: undefined, thread: { id: threadId, token } };
  const mailId = await queueMail(transaction, answerable, now, accountId);

  await transaction
    .insertInto('replyTokens')
    .values({
      ...conversation,
      ...replier,
      mailId,
      tokenHash: hashToken(token),
      address: mail.to,
      wordCount: wordsBelowMarker(body),
    })
    .execute();
  return mailId;
}

/** Up to the footer, and alike in both layouts. */
function wordsBelowMarker({ heading, paragraphs, facts = [], quote, button, replyHint }: MailBody): number {
  const shownFacts = facts.flatMap(({ label, value }) => (value === '' ? [] : [label, value]));
  return countWords([heading, ...paragraphs, ...shownFacts, quote, button?.label, replyHint].join('\n'));
}

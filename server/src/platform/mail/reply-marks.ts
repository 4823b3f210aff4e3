import { randomBytes } from 'node:crypto';
import type { OutgoingMail } from './mail.ts';

// What an outgoing mail carries so that its reply can be known and cut, and how each is found again.

const tokenInId = /reply-([0-9a-f]{32})@/g;
const mailIdInId = /<([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})[.@]/g;

/** Its signs are the same in every language, and every character set has them. */
export const markerPattern = /-=-\s\p{L}.{0,80}?\s-=-/u;

export function markerLine(words: string): string {
  return `-=- ${words} -=-`;
}

/** Without addresses and what stands in brackets, which mail programs add and rewrite. */
export function countWords(text: string): number {
  const plain = text.replace(/<[^<>\n]*>|\[[^[\]\n]*\]/g, ' ').split(/\s+/);
  return plain.filter((word) => /[\p{L}\p{N}]/u.test(word) && !/@|:\/\//.test(word)).length;
}

/** In lower case, which no mail program changes. */
export function newReplyToken(): string {
  return randomBytes(16).toString('hex');
}

/**
 * All mail of a thread names the same first message, which was never sent. A reply repeats these ids. The token is
 * also among the references, since some mail services replace the Message-ID.
 */
export function messageIdsOf({ id, thread }: OutgoingMail, domain: string) {
  if (!thread) return { messageId: `<${id}@${domain}>` };

  const first = `<thread-${thread.id}@${domain}>`;
  if (!thread.token) return { messageId: `<${id}@${domain}>`, inReplyTo: first, references: [first] };

  const tokenId = `reply-${thread.token}@${domain}`;
  return { messageId: `<${id}.${tokenId}>`, inReplyTo: first, references: [first, `<${tokenId}>`] };
}

export function tokensIn(messageIds: string): string[] {
  return [...messageIds.matchAll(tokenInId)].flatMap(([, token]) => token ?? []);
}

export function mailIdsIn(text: string): string[] {
  return [...text.matchAll(mailIdInId)].flatMap(([, id]) => id ?? []);
}

/** Whether the mail with these ids answers ours itself, and not another answer to it. */
export function answersOurMail({ inReplyTo, references }: { inReplyTo: string; references: string[] }): boolean {
  return tokensIn(inReplyTo).length > 0 || (references.at(-2)?.startsWith('<reply-') ?? false);
}

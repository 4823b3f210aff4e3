import type { Language } from '@brace/contract';
import type { Act } from '../records/act.ts';
import type { Side } from '../records/side.ts';
import { wordsIn } from '../words/words.ts';
import type { MailBody } from './mail.ts';

/** The record that a reply to a mail joins. `kind` is a key of its feature's `conversations`. */
export interface Conversation {
  kind: string;
  recordId: string;
}

export interface CarriedMessage {
  side: Side;
  authorName: string;
  message: string;
  attachments: unknown[];
  /** Nothing of a penetration test goes by mail. */
  isOfTest?: boolean;
}

/** There is none while replies are not read, and mail then keeps messages in the portal. */
export function conversationOf(kind: string, recordId: string, { readsReplies }: Act): Conversation | undefined {
  return readsReplies ? { kind, recordId } : undefined;
}

/** A message, for its mail to the other side. A file's name may tell too much, so the files are only counted. */
export function carriedWords(carried: CarriedMessage, language: Language): Pick<MailBody, 'paragraphs' | 'quote'> {
  const { side, authorName, message, attachments, isOfTest } = carried;
  const t = wordsIn(language);
  if (isOfTest) return { paragraphs: [t('reply.ofTest')] };

  const files = attachments.length > 0 ? [t('reply.files', { number: attachments.length })] : [];
  // A client's words are set apart, so that they cannot pass for the portal's.
  if (side === 'client') return { paragraphs: files, quote: message };
  return { paragraphs: [message, authorName, ...files].filter(Boolean) };
}

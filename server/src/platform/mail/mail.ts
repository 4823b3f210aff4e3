import type { Language } from '@brace/contract';
import type { Mailbox } from '../settings/settings.ts';

export interface Recipient {
  address: string;
  language: Language;
}

/** Plain text throughout, in the recipient's language. The layout escapes it. */
export interface MailBody {
  language: Language;
  /** The first line of a mail that can be answered. A reply is cut there. */
  marker?: string;
  heading: string;
  paragraphs: string[];
  /** One without a value is left out. */
  facts?: { label: string; value: string }[];
  /** What a user wrote. */
  quote?: string;
  /** `path` is on this site, such as `/dashboard`. */
  button?: { label: string; path: string };
  /** Says where a reply goes. */
  replyHint?: string;
}

/** One mail to one recipient. The outbox keeps it as JSON across upgrades, so a new field must be optional. */
export interface Mail {
  to: string;
  /** It outlives the body, so it must hold no secret. */
  subject: string;
  body: MailBody;
  /** When its code or link stops working. */
  expiresAt?: string;
  /** The agency's address, unless set. */
  replyTo?: Mailbox;
  /** Mail with one `id` threads together. A reply that names the `token` joins the record's conversation. */
  thread?: { id: string; token?: string };
  /** An iCalendar object, with the METHOD that it declares. */
  calendar?: { method: 'REQUEST' | 'CANCEL'; content: string };
  /** Stored uploads. They are read when the mail is sent, so the outbox stays small. */
  attachments?: { id: string; name: string }[];
}

/** The id and the date are the same at every attempt. */
export interface OutgoingMail extends Mail {
  id: string;
  date: Date;
  files?: { name: string; content: Buffer }[];
}

export interface MailTransport {
  /** Gives the mail server's answer, or the file's path. */
  send(mail: OutgoingMail, signal?: AbortSignal): Promise<string>;
}

/** The mail itself was refused, so another attempt is pointless. Any other error may pass. */
export class MailRefused extends Error {}

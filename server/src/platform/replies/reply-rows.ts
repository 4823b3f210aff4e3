import type { HoldReason } from '@brace/contract';
import type { Generated } from 'kysely';
import type { Flag, Instant } from '../database/tables.ts';
import type { Side } from '../records/side.ts';
import type { Attachment } from '../uploads/stored-uploads.ts';

/** One mail that may be answered, and by whom. */
export interface ReplyTokenRow {
  mailId: string;
  tokenHash: string;
  kind: string;
  recordId: string;
  side: Side;
  /** An enquirer has none. */
  accountId: string | null;
  /** Where the mail went, and so where a reply must come from. */
  address: string;
  /** A quotation of the mail that has more was written into. */
  wordCount: number;
  answeredAt: Instant | null;
}

/** How far a mailbox has been read, and whether it answers. */
interface MailboxRow {
  /** A digest of its server, login and folder. */
  key: string;
  uidValidity: Generated<string>;
  lastUid: Generated<number>;
  failingSince: Instant | null;
  lastError: Generated<string>;
}

export interface HeldMailRow {
  id: string;
  reason: HoldReason;
  /** Its conversation. The bounce of a mail that took no replies has none. */
  kind: string | null;
  recordId: string | null;
  /** Whom our mail was for. */
  accountId: string | null;
  bouncedMailId: string | null;
  sender: string;
  recipient: string;
  subject: string;
  message: string;
  detail: string;
  /** JSON. */
  files: string;
  createdAt: Instant;
}

declare module '../database/tables.ts' {
  interface Tables {
    replyTokens: ReplyTokenRow;
    mailboxes: MailboxRow;
    /** Digests alone, so they can outlive their records and keep a mail from ever being taken again. */
    takenMails: { key: string; isPosted: Flag };
    heldMails: HeldMailRow;
    heldOriginals: Attachment & { heldId: string };
  }
}

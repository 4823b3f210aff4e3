import type { ReplyTokenRow } from '../../platform/replies/reply-rows.ts';
import type { MailHead } from './mail-head.ts';
import type { ListedMail } from './mailbox.ts';
import type { MailedFile } from './reply-content.ts';

/** A mail that names one of our tokens. */
export interface ListedReply extends ListedMail {
  head: MailHead;
  token: ReplyTokenRow;
}

/** The same, as far as it could be read. */
export interface ArrivedReply extends ListedReply {
  key: string;
  source?: Buffer;
  message: string;
  files: MailedFile[];
}

export const largestMailBytes = 50 * 1024 * 1024;

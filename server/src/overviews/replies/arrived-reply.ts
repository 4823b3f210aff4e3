import type { ReplyTokenRow } from '../../platform/replies/reply-rows.ts';
import { addressKey } from '../../platform/text/address-key.ts';
import type { MailHead } from './mail-head.ts';
import type { ListedMail } from './mailbox.ts';
import type { MailedFile } from './reply-content.ts';
import { mailKey } from './taken-mails.ts';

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
  /** Its writer has added words that `message` lacks. */
  hasTextInQuotation: boolean;
}

/** `identity` is its Message-ID, if it has one. */
export function keyOf({ token, head }: ListedReply, identity: string | Buffer): string {
  return mailKey(token.mailId, addressKey(head.sender), identity);
}

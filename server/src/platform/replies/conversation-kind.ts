import type { FileRules } from '@brace/contract';
import type { Database } from '../database/open-database.ts';
import type { Account } from '../records/account.ts';
import type { Act } from '../records/act.ts';
import type { NewMessage } from '../threads/thread.ts';

export interface MailedMessage extends NewMessage {
  recordId: string;
  /** Where it came from. */
  address: string;
  /** A founder wrote it before the client's latest message, which therefore still waits. */
  isOvertaken: boolean;
}

/** How one kind of record takes replies by mail. An `ApiError` from posting holds the mail for a founder. */
export interface ConversationKind<Needs> {
  fileRules: FileRules;
  /** The record's page in the office, unless it has gone. */
  pageOf(database: Database, recordId: string): Promise<string | undefined>;
  /** What founders have written there for each other. */
  notesOf?(database: Database, recordId: string): Promise<string[]>;
  /** From a founder, or from a member who has the right to their company's projects. */
  post(transaction: Database, reply: MailedMessage, act: Act<Account>, needs: Needs): Promise<void>;
  /** From somebody without an account. */
  postAsGuest?(transaction: Database, reply: MailedMessage, act: Act): Promise<void>;
}

import type { SiteConfig } from '../settings/site-config.ts';
import type { Account } from './account.ts';

/** One write: who makes it, for which site, and when. */
export interface Act<Actor extends Account | undefined = Account | undefined> {
  /** The signed-in account, as it is now. A visitor, a job and a command on the server have none. */
  actor: Actor;
  site: SiteConfig;
  appSecret: string;
  now: Date;
  /** Whether `IMAP_URL` is set, so that mail may carry a message and be answered. */
  readsReplies: boolean;
  /** For uploads whose records the write deletes. They leave the file store once it has committed. */
  discardUploads(ids: string[]): Promise<void>;
  /** For what cannot be done in the transaction. That job runs after the commit, and the call waits for it. */
  runJobAfter(name: string): void;
  /** Whether the live release has this page, so that a mail may link to it. */
  hasLivePage(path: string): Promise<boolean>;
}

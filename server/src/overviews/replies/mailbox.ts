import { ImapFlow } from 'imapflow';
import { describeError } from '../../platform/faults/describe-error.ts';
import { withoutPassword } from '../../platform/mail/without-password.ts';
import type { ImapSettings } from '../../platform/settings/imap-variable.ts';

// ImapFlow's own would wait for minutes.
const timeouts = { connectionTimeout: 10_000, greetingTimeout: 15_000, socketTimeout: 30_000 };

export interface ListedMail {
  uid: number;
  size: number;
  /** The headers that were asked for, as they stand in the mail. */
  headers: Buffer;
}

/** Its message is fit for the log and the office. */
export class MailboxError extends Error {
  constructor(
    message: string,
    /** `command` means that the server has refused this one thing, and the connection still stands. */
    readonly refusal?: 'login' | 'command',
  ) {
    super(message);
  }
}

/** One connection. It opens its folder read-only, so it cannot mark, move or delete a mail. */
export class Mailbox {
  private readonly client: ImapFlow;

  constructor(private readonly settings: ImapSettings) {
    const { host, port, isSecure, user, password } = settings;
    this.client = new ImapFlow({
      ...timeouts,
      host,
      port,
      secure: isSecure,
      doSTARTTLS: false,
      auth: { user, pass: password },
      disableAutoIdle: true,
      logger: false,
    });
    // The command that is under way fails too. Unheard, this would end the process.
    this.client.on('error', () => {});
  }

  get isConnected(): boolean {
    return this.client.usable;
  }

  connect(): Promise<void> {
    return this.ask(() => this.client.connect());
  }

  /** Opening it again gives today's numbers. A new `uidValidity` means that the server has numbered its mail anew. */
  async open() {
    const folder = await this.ask(() => this.client.mailboxOpen(this.settings.folder, { readOnly: true }));
    return { uidValidity: String(folder.uidValidity), uidNext: folder.uidNext, count: folder.exists };
  }

  /** In the order of arrival. */
  async uidsAfter(lastUid: number): Promise<number[]> {
    const uids = await this.ask(() => this.client.search({ uid: `${lastUid + 1}:*` }, { uid: true }));
    if (!uids) throw new MailboxError('the server does not list its mail');
    // A range that ends in * holds the last mail, even if that is an earlier one.
    return uids.filter((uid) => uid > lastUid).sort((first, second) => first - second);
  }

  async list(uids: number[], headers: string[]): Promise<ListedMail[]> {
    const mails = await this.ask(() => this.client.fetchAll(uids, { size: true, headers }, { uid: true }));
    return mails
      .flatMap(({ uid, size = 0, headers: found }) => (found ? { uid, size, headers: found } : []))
      .sort((first, second) => first.uid - second.uid);
  }

  /** Gives nothing if the mail has been moved or deleted meanwhile, or the server cannot read it. */
  async download(uid: number, maxLength: number): Promise<Buffer | undefined> {
    try {
      const mail = await this.ask(() => this.client.fetchOne(uid, { source: { maxLength } }, { uid: true }));
      if (!this.isConnected) throw new MailboxError('the connection was lost');
      return mail ? mail.source : undefined;
    } catch (error) {
      if (error instanceof MailboxError && error.refusal === 'command') return undefined;
      throw error;
    }
  }

  close(): void {
    this.client.close();
  }

  private async ask<Answer>(command: () => Promise<Answer>): Promise<Answer> {
    try {
      return await command();
    } catch (error) {
      throw this.explain(error);
    }
  }

  private explain(error: unknown): MailboxError {
    const { authenticationFailed, mailboxMissing, responseText }: Record<string, unknown> = Object(error);
    // It quotes another server, and neither database stores NUL.
    const words = withoutPassword(String(responseText ?? describeError(error)), this.settings).replaceAll('\0', '');

    if (authenticationFailed) return new MailboxError(`the server refuses the login: ${words}`, 'login');
    if (mailboxMissing) return new MailboxError(`there is no folder "${this.settings.folder}"`);
    return new MailboxError(words, responseText && this.isConnected ? 'command' : undefined);
  }
}

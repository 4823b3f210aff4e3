import type { FastifyBaseLogger } from 'fastify';
import type { Dependencies } from '../../platform/dependencies.ts';
import { describeError } from '../../platform/faults/describe-error.ts';
import type { ImapSettings } from '../../platform/settings/imap-variable.ts';
import { minuteMs } from '../../platform/time/clock.ts';
import { headersOfInterest } from './mail-head.ts';
import { Mailbox, MailboxError } from './mailbox.ts';
import { noteFailure, noteReadUpTo, noteSuccess, readState } from './mailbox-state.ts';
import { sortMail } from './sort-mail.ts';

const batchSize = 100;
const firstPauseMs = 4000;
const longestPauseMs = 30_000;
// Servers lock out whoever keeps trying a wrong password.
const longestPauseAfterLoginMs = 5 * minuteMs;

/** Each instance of the server has one. They may all read the same mail, and only one of them takes it. */
export class MailboxReader {
  private mailbox?: Mailbox;
  private failures = 0;
  private pause = { fromMs: 0, untilMs: 0 };
  private isStopped = false;

  constructor(
    private readonly dependencies: Dependencies,
    private readonly imap: ImapSettings,
    private readonly log: FastifyBaseLogger,
  ) {}

  async readNewMail(): Promise<void> {
    const { database, clock } = this.dependencies;
    const nowMs = clock().getTime();
    // A clock that was put back ends the pause.
    if (this.isStopped || (nowMs >= this.pause.fromMs && nowMs < this.pause.untilMs)) return;

    try {
      await this.readOn(await this.connection());
      this.failures = 0;
      await noteSuccess(database, this.imap);
    } catch (error) {
      this.mailbox?.close();
      if (!this.isStopped) await this.fail(error);
    }
  }

  stop(): void {
    this.isStopped = true;
    this.mailbox?.close();
  }

  private async connection(): Promise<Mailbox> {
    if (this.mailbox?.isConnected) return this.mailbox;
    this.mailbox = new Mailbox(this.imap);
    await this.mailbox.connect();
    return this.mailbox;
  }

  /** The place is saved after the mails, so one that a crash interrupts is read again. */
  private async readOn(mailbox: Mailbox): Promise<void> {
    const { database } = this.dependencies;
    const { uidValidity, uidNext, count } = await mailbox.open();
    const lastUid = await this.placeToGoOn(uidValidity, uidNext);
    if (count === 0 || uidNext === lastUid + 1) return;

    const uids = await mailbox.uidsAfter(lastUid);
    for (let start = 0; start < uids.length; start += batchSize) {
      const batch = uids.slice(start, start + batchSize);
      for (const mail of await mailbox.list(batch, headersOfInterest)) {
        if (this.isStopped) return;
        await sortMail({ dependencies: this.dependencies, mailbox, log: this.log }, mail);
      }
      await noteReadUpTo(database, this.imap, { uidValidity, lastUid: Math.max(...batch) });
    }
  }

  /** A mailbox that is new, or numbered anew, is read from its start, unless no mail that takes replies has gone out. */
  private async placeToGoOn(uidValidity: string, uidNext = 1): Promise<number> {
    const { database } = this.dependencies;
    const state = await readState(database, this.imap);
    if (state?.uidValidity === uidValidity) return state.lastUid;

    const anyToken = await database.selectFrom('replyTokens').select('mailId').limit(1).executeTakeFirst();
    const lastUid = anyToken ? 0 : uidNext - 1;
    await noteReadUpTo(database, this.imap, { uidValidity, lastUid });
    return lastUid;
  }

  private async fail(error: unknown): Promise<void> {
    const { database, clock } = this.dependencies;
    const reason = describeError(error);
    // Once for an outage, and not at every try.
    if (this.failures === 0) this.log.warn({ reason }, 'cannot read the mailbox');

    const isLoginRefused = error instanceof MailboxError && error.refusal === 'login';
    const pauseMs = Math.min(
      firstPauseMs * 2 ** this.failures,
      isLoginRefused ? longestPauseAfterLoginMs : longestPauseMs,
    );
    this.failures += 1;
    this.pause = { fromMs: clock().getTime(), untilMs: clock().getTime() + pauseMs };
    await noteFailure(database, this.imap, reason, clock());
  }
}

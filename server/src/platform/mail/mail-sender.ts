import type { FastifyBaseLogger } from 'fastify';
import type { Database } from '../database/open-database.ts';
import { describeError } from '../faults/describe-error.ts';
import type { FileStore } from '../files/file-store.ts';
import { type Clock, dayMs, hourMs } from '../time/clock.ts';
import { uploadKey } from '../uploads/stored-uploads.ts';
import type { Mail } from './mail.ts';
import { MailRefused, type MailTransport } from './mail.ts';
import { type ClaimedMail, claimMail, dropExpiredMail, longestRetryMs, recordFailure, recordSent } from './outbox.ts';

const pollMs = 2000;
const attemptLimitMs = 60_000;
// Longer than any attempt, so that only a dead sender loses its mail to another.
const leaseMs = 90_000;
const firstRetryMs = 2000;

interface Lane {
  expiringWithinMs?: number;
}

const lanesFor = (count: number, expiringWithinMs?: number) =>
  Array.from({ length: count }, () => ({ expiringWithinMs }));

// One worker each. The later ones are kept for links and for codes, so that other mail which hangs cannot hold those up.
const lanes: Lane[] = [...lanesFor(4), ...lanesFor(2, 365 * dayMs), ...lanesFor(2, hourMs)];

interface Delivery {
  transport: MailTransport;
  /** Where the attachments are. */
  files: FileStore;
  log: FastifyBaseLogger;
}

/** A file that is missing delays its mail, which the office then shows with this reason. */
function readAttachments(files: FileStore, { attachments = [] }: Mail) {
  return Promise.all(
    attachments.map(async ({ id, name }) => {
      const content = await files.read(uploadKey(id));
      if (!content) throw new Error(`its attachment ${name} is missing from the file store`);
      return { name, content };
    }),
  );
}

/** Empties the outbox, a few mails at a time. Each instance of the server runs one. */
export class MailSender {
  private delivery?: Delivery;
  private poll?: NodeJS.Timeout;
  private isOutboxAway = false;
  private readonly workers = new Map<Lane, Promise<void>>();
  private readonly attempts = new Map<string, AbortController>();
  /** Sent, but not yet recorded as such. Forgetting these when the database fails would send them twice. */
  private readonly unrecorded = new Set<string>();

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  start(delivery: Delivery): void {
    this.delivery = delivery;
    this.poll = setInterval(() => this.wake(), pollMs);
    this.wake();
  }

  /** Call it after committing mail, which otherwise waits for the next poll. */
  wake(): void {
    const lane = lanes.find((each) => !this.workers.has(each));
    if (!this.delivery || !lane) return;
    const worker = this.work(lane, this.delivery).finally(() => this.workers.delete(lane));
    this.workers.set(lane, worker);
  }

  /** Resolves when no mail is on its way. */
  async settled(): Promise<void> {
    while (this.workers.size > 0) await Promise.all(this.workers.values());
  }

  /** Lets the mails on their way finish, for a while. The rest stay in the outbox. */
  async stop(graceMs: number): Promise<void> {
    this.delivery = undefined;
    clearInterval(this.poll);

    const deadline = setTimeout(() => {
      for (const attempt of this.attempts.values()) attempt.abort('the portal is stopping');
    }, graceMs);
    await this.settled();
    clearTimeout(deadline);
  }

  private async work(lane: Lane, delivery: Delivery): Promise<void> {
    try {
      await this.recordSentMail();
      for (const id of await dropExpiredMail(this.database, this.clock()))
        delivery.log.warn({ mail: id }, 'mail expired');

      while (this.delivery) {
        const except = [...this.attempts.keys(), ...this.unrecorded];
        const mail = await claimMail(this.database, this.clock(), this.after(leaseMs), { ...lane, except });
        this.isOutboxAway = false;
        if (!mail) return;

        // Another worker takes the next one, in case this one hangs.
        this.wake();
        await this.attempt(mail, delivery);
        await this.recordSentMail();
      }
    } catch (error) {
      // Once for an outage, and not at every poll.
      if (!this.isOutboxAway) delivery.log.error({ err: error }, 'cannot use the outbox');
      this.isOutboxAway = true;
    }
  }

  private async attempt(mail: ClaimedMail, { transport, files, log }: Delivery): Promise<void> {
    const attempt = new AbortController();
    const limit = setTimeout(() => attempt.abort('the mail server is too slow'), attemptLimitMs);
    this.attempts.set(mail.id, attempt);

    try {
      await transport.send({ ...mail, files: await readAttachments(files, mail) }, attempt.signal);
      this.unrecorded.add(mail.id);
    } catch (error) {
      const reason = describeError(error);
      const delayMs = Math.min(firstRetryMs * 2 ** (mail.attempts - 1), longestRetryMs);
      const retryAt = error instanceof MailRefused ? undefined : this.after(delayMs);

      log.warn({ mail: mail.id, attempts: mail.attempts, reason, retryAt }, retryAt ? 'mail delayed' : 'mail refused');
      await recordFailure(this.database, mail, { reason, retryAt });
    } finally {
      clearTimeout(limit);
      this.attempts.delete(mail.id);
    }
  }

  private async recordSentMail(): Promise<void> {
    for (const id of this.unrecorded) {
      await recordSent(this.database, id, this.clock());
      this.unrecorded.delete(id);
    }
  }

  private after(ms: number): Date {
    return new Date(this.clock().getTime() + ms);
  }
}

import type { FastifyBaseLogger } from 'fastify';
import type { Clock } from '../time/clock.ts';

const tickMs = 1000;

/** It works from state ("which invoices are overdue?"), since it may run late, twice, or on every instance at once. */
export interface Job<Needs> {
  name: string;
  everyMs: number;
  run(needs: Needs, log: FastifyBaseLogger): Promise<void>;
  /** The portal stops. It closes what the job keeps open between its runs, and may cut a run short. */
  stop?(needs: Needs): void;
}

/** A failure is logged, and never thrown. */
export async function runJob<Needs>(job: Job<Needs>, needs: Needs, log: FastifyBaseLogger): Promise<void> {
  try {
    await job.run(needs, log);
  } catch (error) {
    log.error({ err: error, job: job.name }, 'job failed');
  }
}

/** Runs each job at the start, and again whenever its period has passed on the given clock. */
export class JobRunner<Needs extends { clock: Clock }> {
  private ticker?: NodeJS.Timeout;
  private readonly lastStarts = new Map<Job<Needs>, number>();
  private readonly running = new Map<Job<Needs>, Promise<void>>();

  constructor(
    private readonly jobs: Job<Needs>[],
    private readonly needs: Needs,
    private readonly log: FastifyBaseLogger,
  ) {}

  start(): void {
    this.ticker = setInterval(() => this.startDue(), tickMs);
    this.startDue();
  }

  /** Resolves when no job is running. */
  async settled(): Promise<void> {
    await Promise.all(this.running.values());
  }

  /** Lets the running jobs finish. */
  stop(): Promise<void> {
    clearInterval(this.ticker);
    for (const job of this.jobs) job.stop?.(this.needs);
    return this.settled();
  }

  /** Side by side, so that one which hangs or fails holds up no other. */
  startDue(): void {
    const nowMs = this.needs.clock().getTime();

    for (const job of this.jobs) {
      const sinceMs = nowMs - (this.lastStarts.get(job) ?? Number.NEGATIVE_INFINITY);
      // It is negative after the clock was put back, and the job would otherwise wait for the old time.
      const isDue = sinceMs >= job.everyMs || sinceMs < 0;
      if (!isDue || this.running.has(job)) continue;

      this.lastStarts.set(job, nowMs);
      this.running.set(
        job,
        runJob(job, this.needs, this.log).finally(() => this.running.delete(job)),
      );
    }
  }
}

import type { FastifyBaseLogger } from 'fastify';
import type { Dependencies } from '../../../platform/dependencies.ts';
import type { Job } from '../../../platform/jobs/job-runner.ts';
import { minuteMs } from '../../../platform/time/clock.ts';
import { staleCheckoutsJobName } from '../invoices/restate.ts';
import { askAboutCheckout, endCheckout, staleCheckouts, unendedCheckouts } from './checkouts.ts';
import { askAboutRefund, pendingRefunds } from './refunds.ts';
import type { StripeLink } from './stripe-client.ts';
import { linkToStripe } from './stripe-client.ts';

/** One that fails holds up none of the others. */
async function withEach<Due extends { id: string }>(
  dependencies: Dependencies,
  log: FastifyBaseLogger,
  records: Due[],
  work: (link: StripeLink, record: Due) => Promise<void>,
): Promise<void> {
  if (!dependencies.settings.stripe) return;
  for (const record of records) {
    await work(await linkToStripe(dependencies, log), record).catch((error) =>
      log.error({ err: error, record: record.id }, 'cannot settle a record with Stripe'),
    );
  }
}

export const stripeJobs: Job<Dependencies>[] = [
  {
    name: staleCheckoutsJobName,
    everyMs: minuteMs,
    run: async (dependencies, log) => withEach(dependencies, log, await staleCheckouts(dependencies), endCheckout),
  },
  {
    // Stripe's events may never come, so whatever has not ended is asked about until it has.
    name: 'stripeOutcomes',
    everyMs: minuteMs,
    async run(dependencies, log) {
      const { database } = dependencies;
      await withEach(dependencies, log, await unendedCheckouts(database).execute(), askAboutCheckout);
      await withEach(dependencies, log, await pendingRefunds(database).execute(), askAboutRefund);
    },
  },
];

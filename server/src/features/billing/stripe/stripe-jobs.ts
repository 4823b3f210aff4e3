import type { FastifyBaseLogger } from 'fastify';
import type { Dependencies } from '../../../platform/dependencies.ts';
import { forEachDue } from '../../../platform/jobs/for-each-due.ts';
import type { Job } from '../../../platform/jobs/job-runner.ts';
import { minuteMs } from '../../../platform/time/clock.ts';
import { staleCheckoutsJobName } from '../invoices/restate.ts';
import { askAboutCheckout, endCheckout, staleCheckouts, unendedCheckouts } from './checkouts.ts';
import { askAboutRefund, pendingRefunds } from './refunds.ts';
import type { StripeLink } from './stripe-client.ts';
import { linkToStripe } from './stripe-client.ts';

async function withEach<Due extends { id: string }>(
  dependencies: Dependencies,
  log: FastifyBaseLogger,
  records: Due[],
  work: (link: StripeLink, record: Due) => Promise<void>,
): Promise<void> {
  if (!dependencies.settings.stripe) return;
  await forEachDue(records, log, 'cannot settle a record with Stripe', async (record) =>
    work(await linkToStripe(dependencies, log), record),
  );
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

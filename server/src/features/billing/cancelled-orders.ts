import { thePortal } from '../../identity/writes/callers.ts';
import { writeEach } from '../../identity/writes/write-each.ts';
import type { Database } from '../../platform/database/open-database.ts';
import type { Dependencies } from '../../platform/dependencies.ts';
import { forEachDue } from '../../platform/jobs/for-each-due.ts';
import type { Job } from '../../platform/jobs/job-runner.ts';
import { minuteMs } from '../../platform/time/clock.ts';
import type { PrintingAct } from './documents/printing-writer.ts';
import { printingWriter } from './documents/printing-writer.ts';
import { discardDraft } from './invoices/drafts.ts';
import { allInvoices, lockInvoice } from './invoices/read-invoices.ts';
import { creditInvoice } from './invoices/reductions.ts';
import { withdrawOffer } from './offers/close-offer.ts';
import { unearnedDeposits } from './order-billing/deposit.ts';
import { wordsIn } from './words/words.ts';

/** Cancelling before the start credits the whole deposit. What was paid of it is then owed back. */
async function voidDeposit(transaction: Database, id: string, act: PrintingAct): Promise<void> {
  const deposit = await lockInvoice(transaction, id, act);
  if (deposit.status === 'draft') return discardDraft(transaction, deposit, act);

  const amountCents = deposit.totalCents - deposit.creditedCents;
  const reason = wordsIn(deposit.language)('lines.cancelled', { orderNumber: deposit.orderNumber ?? '' });
  if (amountCents > 0) await creditInvoice(transaction, deposit, { amountCents, reason }, act);
}

/** A job, since a credit note needs its PDF, and a cancellation must stand even if that fails for now. */
export const cancelledOrdersJob: Job<Dependencies> = {
  name: 'cancelledOrders',
  everyMs: minuteMs,

  async run(dependencies, log) {
    const { database } = dependencies;

    const changeRequests = await database
      .selectFrom('offers')
      .innerJoin('orders', 'orders.id', 'offers.orderId')
      .select('offers.id')
      .where('offers.status', '=', 'open')
      .where('orders.status', '=', 'cancelled')
      .execute();
    await writeEach(
      dependencies,
      log,
      changeRequests,
      (transaction, { id }, act) => withdrawOffer(transaction, id, act),
      thePortal(log),
    );

    const write = printingWriter(dependencies);
    const deposits = await unearnedDeposits(allInvoices(database)).where('orders.status', '=', 'cancelled').execute();
    await forEachDue(deposits, log, 'cannot credit the deposit of a cancelled order', ({ id }) =>
      write(thePortal(log), (transaction, act) => voidDeposit(transaction, id, act)),
    );
  },
};

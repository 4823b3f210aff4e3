import { isBeingDebited } from '@brace/contract';
import { thePortal } from '../../../identity/writes/callers.ts';
import { writeEach } from '../../../identity/writes/write-each.ts';
import type { Database } from '../../../platform/database/open-database.ts';
import type { Dependencies } from '../../../platform/dependencies.ts';
import type { Job } from '../../../platform/jobs/job-runner.ts';
import { dropUnsentAbout } from '../../../platform/mail/mail-topics.ts';
import type { Act } from '../../../platform/records/act.ts';
import { momentOf, todayOf } from '../../../platform/records/moment.ts';
import { addDays } from '../../../platform/time/calendar-days.ts';
import { minuteMs } from '../../../platform/time/clock.ts';
import { attachmentsOf } from '../documents/stored-pdfs.ts';
import { auditBilling } from '../records/billing-audit.ts';
import { mailInvoiceNews } from './invoice-mails.ts';
import { soonDays } from './list-invoices.ts';
import type { InvoiceRecord } from './read-invoices.ts';
import { allInvoices, lockInvoice, readInvoices } from './read-invoices.ts';
import { reminderTopic } from './restate.ts';

/** The latest that is due, unless it has gone. So after downtime the earlier ones are skipped. */
function reminderFor(invoice: InvoiceRecord, today: string) {
  const { status, dueOn, lateFees, lateFeeCents, balanceCents, remindedOn } = invoice;
  if (status !== 'open' || !dueOn || isBeingDebited(invoice)) return undefined;

  const unwaivedFees = lateFeeCents > 0 ? lateFees : [];
  const reminders = [
    { event: 'dueSoon', day: addDays(dueOn, -soonDays), amountCents: balanceCents } as const,
    { event: 'overdue', day: addDays(dueOn, 1), amountCents: balanceCents } as const,
    ...unwaivedFees.map(
      ({ chargedOn, amountCents }) => ({ event: 'feeCharged', day: chargedOn, amountCents }) as const,
    ),
  ];
  const latest = reminders.findLast(({ day }) => day <= today);
  return latest && latest.day > (remindedOn ?? '') ? latest : undefined;
}

async function remind(transaction: Database, { id }: { id: string }, act: Act): Promise<void> {
  const invoice = await lockInvoice(transaction, id, act);
  const reminder = reminderFor(invoice, todayOf(act));
  if (!reminder) return;

  const topic = reminderTopic(invoice);
  await transaction.updateTable('invoices').set({ remindedOn: reminder.day }).where('id', '=', id).execute();
  await dropUnsentAbout(transaction, topic);
  await mailInvoiceNews(
    transaction,
    invoice,
    { ...reminder, topic, attachments: await attachmentsOf(transaction, invoice) },
    act,
  );
  const action = reminder.event === 'feeCharged' ? 'feeCharged' : 'reminderSent';
  await auditBilling(transaction, action, invoice, { to: reminder.amountCents }, act);
}

export const reminderJob: Job<Dependencies> = {
  name: 'invoiceReminders',
  everyMs: minuteMs,

  async run(dependencies, log) {
    const { database } = dependencies;
    const moment = momentOf(dependencies);
    const today = todayOf(moment);
    const dueSoon = allInvoices(database)
      .where('invoices.status', '=', 'open')
      .where('dueOn', '<=', addDays(today, soonDays));

    const due = (await readInvoices(database, dueSoon, moment)).filter((invoice) => reminderFor(invoice, today));
    await writeEach(dependencies, log, due, remind, thePortal(log));
  },
};

import type { Database } from '../../platform/database/open-database.ts';

const heldReason = 'Held after a restore, since it may have been sent after the backup was made.';

/** Gives the number of unsent mails. Held ones wait in the office's inbox, where a founder sends or drops each. */
export async function settleUnsentMail(transaction: Database, { hold }: { hold: boolean }): Promise<number> {
  const unsent = transaction.updateTable('outbox').where('status', '=', 'pending');
  // Whoever was sending it when the backup was made is not doing so here.
  const change = hold
    ? unsent.set({ status: 'failed', lastError: heldReason, dueAt: null, leaseEndsAt: null })
    : unsent.set((column) => ({ dueAt: column.ref('createdAt'), leaseEndsAt: null }));
  return Number((await change.executeTakeFirstOrThrow()).numUpdatedRows);
}

import type { Database } from '../database/open-database.ts';
import type { Mail } from './mail.ts';

/**
 * Sends an account's waiting mail to its corrected address, and drops that whose link is void now.
 * Other mail to the old address stays, since it may be for whoever really has that address.
 */
export async function readdressUnsent(transaction: Database, { from, to }: { from: string; to: string }, now: Date) {
  const unsent = await transaction
    .selectFrom('outbox')
    .select(['id', 'content'])
    .where('status', 'in', ['pending', 'failed'])
    .where('recipient', '=', from)
    .execute();

  for (const { id, content } of unsent) {
    const { body }: Partial<Mail> = JSON.parse(content ?? '{}');
    const link = body?.button?.path ?? '';
    if (link.startsWith('/reset-password') || link.startsWith('/confirm-email')) {
      await transaction.deleteFrom('outbox').where('id', '=', id).execute();
    } else if (link.startsWith('/dashboard')) {
      await transaction
        .updateTable('outbox')
        .set({ recipient: to, status: 'pending', dueAt: now.toISOString(), lastError: null })
        .where('id', '=', id)
        .where('status', '!=', 'sent')
        .execute();
    }
  }
}

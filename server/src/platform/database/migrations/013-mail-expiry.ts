import type { Kysely } from 'kysely';
import type { MailBody } from '../../mail/mail.ts';
import { dayMs, instantAfter, minuteMs } from '../../time/clock.ts';
import type { Migration } from '../migrate.ts';
import type { Tables } from '../tables.ts';

export const mailExpiry: Migration = {
  name: '013-mail-expiry',
  statements: [
    'alter table outbox add column expires_at text',
    'create index outbox_by_expiry on outbox (expires_at) where expires_at is not null',
  ],
  backfill: dateUnsentCodes,
};

async function dateUnsentCodes(transaction: Kysely<Tables>): Promise<void> {
  const unsent = transaction
    .selectFrom('outbox')
    .select(['id', 'content', 'createdAt'])
    .where('status', 'in', ['pending', 'failed']);

  for (const { id, content, createdAt } of await unsent.execute()) {
    const lifetimeMs = lifetimeOf(JSON.parse(content ?? '{}').body ?? {});
    if (!lifetimeMs) continue;
    const expiresAt = instantAfter(new Date(createdAt), lifetimeMs);
    await transaction.updateTable('outbox').set({ expiresAt }).where('id', '=', id).execute();
  }
}

/** Two kinds of mail held a code before this migration: an invitation in its button, and a reset as its only fact. */
function lifetimeOf({ button, facts }: Partial<MailBody>): number | undefined {
  if (button) return button.path.startsWith('/reset-password') ? 7 * dayMs : undefined;
  return facts?.length === 1 && /^\d{6}$/.test(facts[0]?.value ?? '') ? 10 * minuteMs : undefined;
}

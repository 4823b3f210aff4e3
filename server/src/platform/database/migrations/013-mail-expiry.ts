import type { Kysely } from 'kysely';
import type { ReleasedTables } from './frozen/released-tables.ts';
import type { Migration } from './migration.ts';

const minuteMs = 60_000;
const dayMs = 24 * 60 * minuteMs;

interface MailBody {
  button?: { path: string };
  facts?: { value: string }[];
}

export const mailExpiry: Migration = {
  name: '013-mail-expiry',
  statements: [
    'alter table outbox add column expires_at text',
    'create index outbox_by_expiry on outbox (expires_at) where expires_at is not null',
  ],
  backfill: (transaction) => dateUnsentCodes(transaction.withTables()),
};

async function dateUnsentCodes(transaction: Kysely<ReleasedTables>): Promise<void> {
  const unsent = transaction
    .selectFrom('outbox')
    .select(['id', 'content', 'createdAt'])
    .where('status', 'in', ['pending', 'failed']);

  for (const { id, content, createdAt } of await unsent.execute()) {
    const lifetimeMs = lifetimeOf(JSON.parse(content ?? '{}').body ?? {});
    if (!lifetimeMs) continue;
    const expiresAt = new Date(Date.parse(createdAt) + lifetimeMs).toISOString();
    await transaction.updateTable('outbox').set({ expiresAt }).where('id', '=', id).execute();
  }
}

/** Two kinds of mail held a code before this migration: an invitation in its button, and a reset as its only fact. */
function lifetimeOf({ button, facts }: MailBody): number | undefined {
  if (button) return button.path.startsWith('/reset-password') ? 7 * dayMs : undefined;
  return facts?.length === 1 && /^\d{6}$/.test(facts[0]?.value ?? '') ? 10 * minuteMs : undefined;
}

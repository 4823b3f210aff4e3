import type { Secret } from '@brace/contract';
import { secretRetentionDays } from '@brace/contract';
import type { Database } from '../../platform/database/open-database.ts';
import type { Act } from '../../platform/records/act.ts';
import { sealingKey, unseal } from '../../platform/text/sealed-text.ts';
import { dayMs, instantAfter } from '../../platform/time/clock.ts';
import type { SecretEventRow } from './secret-rows.ts';

const retentionMs = secretRetentionDays * dayMs;

export function secretKey(appSecret: string, id: string, part: 'label' | 'value'): Buffer {
  return sealingKey(appSecret, id, `secret ${part}`);
}

/** One that is shared after its order has ended, as for work under warranty, gets its own 30 days. */
export function expiredSecretIds(database: Database, now: Date) {
  const cutoff = instantAfter(now, -retentionMs);
  return database
    .selectFrom('secrets as old')
    .innerJoin('orders', 'orders.id', 'old.orderId')
    .select('old.id')
    .where('endedAt', '<=', cutoff)
    .where('old.createdAt', '<=', cutoff);
}

/** Without those whose time is over, whether or not the clean-up has come to them. */
export function secretsOn(database: Database, orderId: string, now: Date) {
  return database
    .selectFrom('secrets')
    .where('secrets.orderId', '=', orderId)
    .where('secrets.id', 'not in', expiredSecretIds(database, now).where('old.orderId', '=', orderId));
}

/** Newest first. */
export async function listSecrets(
  database: Database,
  orderId: string,
  { appSecret, now }: Pick<Act, 'appSecret' | 'now'>,
): Promise<Secret[]> {
  const kept = secretsOn(database, orderId, now);
  const rows = await kept
    .innerJoin('orders', 'orders.id', 'orderId')
    .select(['secrets.id', 'sealedLabel', 'secrets.createdAt', 'endedAt'])
    .orderBy('position', 'desc')
    .execute();
  const events = await database
    .selectFrom('secretEvents')
    .selectAll()
    .where('secretId', 'in', kept.select('id'))
    .orderBy('position', 'desc')
    .execute();

  return rows.flatMap(({ id, sealedLabel, createdAt, endedAt }) => {
    const handlings = (wanted: SecretEventRow['event']) =>
      events
        .filter(({ secretId, event }) => secretId === id && event === wanted)
        .map(({ side, name, at }) => ({ side, name, at }));
    const [shared] = handlings('shared');
    // It was deleted between the two reads.
    if (!shared) return [];

    return {
      id,
      label: unseal(sealedLabel, secretKey(appSecret, id, 'label')) ?? '',
      shared,
      reveals: handlings('revealed'),
      erased: handlings('erased')[0] ?? null,
      expiresAt: endedAt && instantAfter(new Date(Math.max(Date.parse(endedAt), Date.parse(createdAt))), retentionMs),
    };
  });
}

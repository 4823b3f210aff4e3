import { TZDate } from '@date-fns/tz';
import type { BareDatabase, Migration } from './migration.ts';

const hourMs = 60 * 60_000;
const slotsPerDay = 8;

/** A day was blocked by its eight slots. It must stay blocked when it gets other working hours. */
async function blockWholeDays(bare: BareDatabase, agencyZone: string): Promise<void> {
  const transaction = bare.withTables<{ blockedSlots: { startTime: string } }>();
  const blocksByMidnight = new Map<number, number>();

  for (const { startTime } of await transaction.selectFrom('blockedSlots').select('startTime').execute()) {
    const midnight = new TZDate(startTime, agencyZone).setHours(0, 0, 0, 0);
    blocksByMidnight.set(midnight, (blocksByMidnight.get(midnight) ?? 0) + 1);
  }

  for (const [midnight, blocks] of blocksByMidnight) {
    if (blocks < slotsPerDay) continue;
    const length = (new TZDate(midnight, agencyZone).setHours(24) - midnight) / hourMs;
    await transaction
      .insertInto('blockedSlots')
      .values(Array.from({ length }, (_, hour) => ({ startTime: new Date(midnight + hour * hourMs).toISOString() })))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

export const calendars: Migration = {
  name: '030-calendars',
  statements: [
    `create table busy_calendars (
      id text not null primary key,
      position integer not null,
      times text not null,
      doubtful_events integer not null,
      tried_at text,
      read_at text,
      failure text,
      http_status integer,
      failing_since text
    )`,
    'alter table meetings add column awaits_reminder integer not null default 1',
    'alter table meetings add column is_booked_by_agency integer not null default 0',
  ],
  backfill: blockWholeDays,
};

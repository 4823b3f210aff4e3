import type { Cover, RetainerTier } from '@brace/contract';
import type { Generated, Selectable } from 'kysely';
import type { Flag } from '../../../platform/database/tables.ts';

// Days are dates in the agency's zone.

interface RetainerColumns {
  orderId: string;
  /** Its last day. */
  endsOn: string | null;
  /** For the next month that is stored. */
  nextTier: RetainerTier | null;
  nextPriceCents: number | null;
}

interface MonthColumns {
  orderId: string;
  /** Whole months since the order was started. */
  position: number;
  startsOn: string;
  tier: RetainerTier;
  priceCents: number;
  includedMinutes: number;
  /** The one with its fee. Null if that was billed elsewhere, or its draft discarded. */
  invoiceId: string | null;
  /** The client has been told that so much of its hours is used. */
  toldPercent: Generated<number>;
}

interface TimeColumns {
  id: string;
  /** Sorts the entries of one day. */
  position: number;
  companyId: string;
  orderId: string | null;
  requestId: string | null;
  /** Only with the cover `retainer`. */
  retainerId: string | null;
  /** Only with the cover `emergency`. */
  hourlyCents: number | null;
  workedOn: string;
  minutes: number;
  note: string;
  cover: Cover;
  authorName: string;
  /** A draft has counted it. It stays set when a founder discards that, so that the time is not billed again. */
  isDrafted: Generated<Flag>;
  invoiceId: string | null;
  version: Generated<number>;
}

export type MonthRow = Selectable<MonthColumns>;
export type TimeRow = Selectable<TimeColumns>;

declare module '../../../platform/database/tables.ts' {
  interface Tables {
    retainers: RetainerColumns;
    retainerMonths: MonthColumns;
    timeEntries: TimeColumns;
  }
}

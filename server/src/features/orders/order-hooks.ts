import type { StaffOrder } from '@brace/contract';
import type { Expression } from 'kysely';
import type { Database } from '../../platform/database/open-database.ts';
import type { Act } from '../../platform/records/act.ts';

/** A query that is part of another. */
type OrderIds = Expression<string | null>;

/** What orders need of the features that build on them. */
export interface OrderHooks {
  afterStart(transaction: Database, order: StaffOrder, act: Act): Promise<void>;
  /** A founder completes or cancels the order by hand, unless this throws. */
  beforeEnd(transaction: Database, order: StaffOrder, status: 'completed' | 'cancelled', act: Act): Promise<void>;
  /** A founder has completed or cancelled it by hand. */
  afterEnd(transaction: Database, order: StaffOrder, act: Act): Promise<void>;
  /** A founder has completed it by hand. */
  afterComplete(transaction: Database, order: StaffOrder, act: Act): Promise<void>;
  /** A founder or an owner has cancelled one or more. */
  afterCancel(act: Act): void;
  hasMessages(database: Database, orderId: string): Promise<boolean>;
  hasLoggedTime(database: Database, orderId: string): Promise<boolean>;
  /** Those whose deposit is not paid yet. */
  ordersAwaitingDeposit(database: Database): OrderIds;
  /** Those that stay when their company is erased, even if work never started. */
  ordersOnRecord(database: Database, companyId: string): OrderIds;
}

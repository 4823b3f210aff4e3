import type { StaffOrder } from '@brace/contract';
import type { Database } from '../../platform/database/open-database.ts';
import type { Act } from '../../platform/records/act.ts';

/** What orders need of the features that build on them. */
export interface OrderHooks {
  /** A founder completes or cancels the order by hand, unless this throws. */
  beforeEnd(transaction: Database, order: StaffOrder, status: 'completed' | 'cancelled', act: Act): Promise<void>;
  hasMessages(database: Database, orderId: string): Promise<boolean>;
}

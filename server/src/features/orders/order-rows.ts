import type { Category, OrderStatus, Tier } from '@brace/contract';
import type { Generated } from 'kysely';
import type { CompanyRecordRow, Flag, Instant, OfficeRow } from '../../platform/database/tables.ts';

export interface OrderRow extends OfficeRow, CompanyRecordRow {
  id: string;
  /** The 1001 of `ORD-1001`. */
  number: number;
  category: Category;
  tier: Tier;
  /** Empty when the order is named after its tier. */
  title: string;
  description: string;
  status: OrderStatus;
  amountCents: number;
  isPriceAgreed: Generated<Flag>;
  isEarlierWork: Generated<Flag>;
  isCustom: Generated<Flag>;
  confirmedAt: Instant | null;
  plannedStartOn: string | null;
  plannedEndOn: string | null;
  /** Of included support, where an offer has set them in place of the tier's. */
  supportDays: number | null;
  createdAt: Instant;
  updatedAt: Instant;
  startedAt: Instant | null;
  completedAt: Instant | null;
  /** When it was completed or cancelled. */
  endedAt: Instant | null;
  /** Days in the agency's zone, counted when it is accepted. */
  warrantyUntil: string | null;
  supportUntil: string | null;
  isSupportEndTold: Generated<Flag>;
  cancellationReason: Generated<string>;
  /** The number of the website's order, as `ORD-1001`. */
  cancelledWith: string | null;
  /** The order of the website that a support order is for. */
  siteId: string | null;
}

interface OrderStepRow {
  id: string;
  orderId: string;
  position: number;
  title: string;
  description: string;
  status: 'notStarted' | 'inProgress' | 'completed';
  completedAt: Instant | null;
  version: Generated<number>;
}

interface OrderAuthorisationRow {
  orderId: string;
  /** The highest counts. */
  position: number;
  targets: string;
  statement: string;
  /** The client's, as they were then. */
  name: string;
  email: string;
  confirmedAt: Instant;
}

declare module '../../platform/database/tables.ts' {
  interface Tables {
    orders: OrderRow;
    orderSteps: OrderStepRow;
    orderNews: { id: string; orderId: string; title: string; description: string; publishedAt: Instant };
    orderAttachments: { id: string; newsId: string; position: number; name: string; size: number };
    orderAuthorisations: OrderAuthorisationRow;
  }
}

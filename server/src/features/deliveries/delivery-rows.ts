import type { AcceptanceWay, Delivery } from '@brace/contract';
import type { Generated, Selectable } from 'kysely';
import type { Flag, Instant } from '../../platform/database/tables.ts';
import type { Attachment } from '../../platform/uploads/stored-uploads.ts';

/** Its days are dates in the agency's zone. Names are as they were then. */
interface DeliveryColumns
  extends Pick<Delivery, 'id' | 'title' | 'text' | 'link' | 'status' | 'deliveredAt' | 'deliveredBy'> {
  orderId: string;
  position: number;
  isFinal: Flag;
  /** The client has been told this day, so a later change of the holidays does not move it. */
  acceptBy: string;
  /** Emptied when the reminder goes. */
  remindOn: string | null;
  acceptanceWay: AcceptanceWay | null;
  acceptedBy: Generated<string>;
  acceptedAt: Instant | null;
  acceptedOn: string | null;
  objection: Generated<string>;
  objectedBy: Generated<string>;
  objectedAt: Instant | null;
}

export type DeliveryRow = Selectable<DeliveryColumns>;

declare module '../../platform/database/tables.ts' {
  interface Tables {
    deliveries: DeliveryColumns;
    deliveryFiles: Attachment & { deliveryId: string; position: number };
  }
}

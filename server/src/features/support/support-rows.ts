import type { SupportRequest, User } from '@brace/contract';
import type { Flag, Instant, OfficeRow } from '../../platform/database/tables.ts';

interface SupportRequestRow extends OfficeRow, Omit<SupportRequest, 'orderNumber'> {
  userId: string;
  orderId: string | null;
  isUrgent: Flag;
  /** Of the last time that it waited for the agency. They stay after the answer, to page the inbox by. */
  waitingSince: Instant;
  dueAt: Instant;
}

interface SupportMessageRow {
  id: string;
  requestId: string;
  position: number;
  author: User['role'];
  /** As it was then, so that the thread outlives a founder's account. */
  authorName: string;
  message: string;
  createdAt: Instant;
}

declare module '../../platform/database/tables.ts' {
  interface Tables {
    supportRequests: SupportRequestRow;
    supportMessages: SupportMessageRow;
    supportAttachments: { id: string; messageId: string; position: number; name: string; size: number };
    supportNotes: StaffTextRow;
  }
}

import type { SupportRequest } from '@brace/contract';
import type { CompanyRecordRow, Flag, Instant, OfficeRow } from '../../platform/database/tables.ts';
import type { MessageFileRow, MessageRow } from '../../platform/threads/thread.ts';

interface SupportRequestRow extends OfficeRow, CompanyRecordRow, Omit<SupportRequest, 'orderNumber' | 'isEmergency'> {
  orderId: string | null;
  isUrgent: Flag;
  /** The hourly price that was agreed, which makes it an emergency. */
  emergencyCents: number | null;
  /** Of the last time that it waited for the agency. They stay after the answer, to page the inbox by. */
  waitingSince: Instant;
  dueAt: Instant;
}

declare module '../../platform/database/tables.ts' {
  interface Tables {
    supportRequests: SupportRequestRow;
    supportMessages: MessageRow;
    supportAttachments: MessageFileRow;
    supportNotes: StaffTextRow;
  }
}

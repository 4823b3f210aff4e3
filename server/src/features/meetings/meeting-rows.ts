import type { Language, Meeting } from '@brace/contract';
import type { Flag } from '../../platform/database/tables.ts';

/** Either a client's, with `userId`, or a guest's consultation, with the guest's columns. */
export interface MeetingRow extends Omit<Meeting, 'meetingUrl' | 'duration'> {
  companyId: string | null;
  guestName: string | null;
  guestEmail: string | null;
  guestEmailKey: string | null;
  guestLanguage: Language | null;
  cancelTokenHash: string | null;
  /** Minutes east of UTC that the booker's browser had for `startTime`. */
  utcOffset: number | null;
  /** Its title, description and location are then a founder's words. */
  isBookedByAgency: Flag;
  isCancelledByAgency: Flag;
  awaitsReminder: Flag;
  /** iCalendar's count of revisions. */
  sequence: number;
}

declare module '../../platform/database/tables.ts' {
  interface Tables {
    meetings: MeetingRow;
    blockedSlots: { startTime: Instant };
  }
}

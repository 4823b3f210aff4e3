import type { Enquiry, Language, StaffEnquiry } from '@brace/contract';
import type { Instant, OfficeRow, StaffTextRow } from '../../platform/database/tables.ts';

interface EnquiryRow extends OfficeRow, Omit<Enquiry, 'budget' | 'language'> {
  id: string;
  budget: Exclude<Enquiry['budget'], '' | undefined>;
  language: Language;
  status: StaffEnquiry['status'];
  createdAt: Instant;
}

interface EnquiryReplyRow extends StaffTextRow {
  mailId: string | null;
  /** The mail's last error, once a founder has given it up and the outbox has it no more. */
  givenUpAfter: string | null;
}

declare module '../../platform/database/tables.ts' {
  interface Tables {
    enquiries: EnquiryRow;
    enquiryReplies: EnquiryReplyRow;
  }
}

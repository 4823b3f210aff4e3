import type { Enquiry, Language, StaffEnquiry } from '@brace/contract';
import type { Generated } from 'kysely';
import type { Instant, OfficeRow, StaffTextRow } from '../../platform/database/tables.ts';
import type { Side } from '../../platform/records/side.ts';
import type { Attachment } from '../../platform/uploads/stored-uploads.ts';

interface EnquiryRow extends OfficeRow, Omit<Enquiry, 'budget' | 'language'> {
  id: string;
  budget: Exclude<Enquiry['budget'], '' | undefined>;
  language: Language;
  status: StaffEnquiry['status'];
  /** Its arrival, or that of the reply by mail which has opened it again. */
  waitingSince: Instant;
  createdAt: Instant;
}

interface EnquiryReplyRow extends StaffTextRow {
  author: Generated<Side>;
  mailId: string | null;
  /** The mail's last error, once it has bounced, or a founder has given it up. */
  givenUpAfter: string | null;
}

declare module '../../platform/database/tables.ts' {
  interface Tables {
    enquiries: EnquiryRow;
    enquiryReplies: EnquiryReplyRow;
    enquiryFiles: Attachment & { replyId: string; position: number };
  }
}

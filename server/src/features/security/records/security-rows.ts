import type { FindingEvent, FindingState, Language, RecordedDownload, Severity } from '@brace/contract';
import type { Generated, Selectable } from 'kysely';
import type { Flag, Instant } from '../../../platform/database/tables.ts';
import type { MessageFileRow, MessageRow } from '../../../platform/threads/thread.ts';
import type { Attachment } from '../../../platform/uploads/stored-uploads.ts';

// People's names are as they were then, and days are dates in the agency's zone.

/** Made when an order first needs it. */
interface TestColumns {
  orderId: string;
  /** Of its findings. A removed one's is not given again. */
  lastNumber: Generated<number>;
  allowedRetests: Generated<number>;
  proposalsMade: Generated<number>;
  /** What a founder has set for the next report. The version counts their changes. */
  summary: Generated<string>;
  /** One entry to a line. */
  scope: string | null;
  testedFrom: string | null;
  testedTo: string | null;
  language: Language | null;
  version: Generated<number>;
  erasedAt: Instant | null;
  erasedBy: Generated<string>;
}
export type TestRow = Selectable<TestColumns>;

export interface RuleColumns {
  /** One to a line, like the exclusions. */
  targets: string;
  exclusions: string;
  startsAt: Instant;
  endsAt: Instant;
  contactName: string;
  contactPhone: string;
}

interface FindingColumns {
  id: string;
  orderId: string;
  position: number;
  number: number | null;
  title: string;
  target: string;
  severity: Severity;
  cvss: string;
  scoreTenths: number | null;
  description: string;
  remediation: string;
  state: FindingState;
  searchText: string;
  createdAt: Instant;
  publishedAt: Instant | null;
  /** Since when a client's message waits for a founder. */
  askedAt: Instant | null;
  askedBy: Generated<string>;
  version: Generated<number>;
}
export type FindingRow = Selectable<FindingColumns>;

interface OnFinding {
  subjectId: string;
  position: number;
}

export interface Evidence extends Attachment {
  /** Its media type, by its content. */
  type: string;
  width: number;
  height: number;
}

interface RetestColumns {
  id: string;
  orderId: string;
  position: number;
  requestedBy: string;
  requestedAt: Instant;
  message: string;
  hasVerdict: Generated<Flag>;
  finishedAt: Instant | null;
}

interface ReportRow {
  orderId: string;
  version: number;
  /** In the link on the letter. It opens no more than this row holds, so it is not hashed. */
  code: string;
  /** The contract's `letterContent`, as JSON. */
  letter: string;
  withdrawnAt: Instant | null;
}

interface DownloadRow extends Omit<RecordedDownload, 'at'> {
  orderId: string;
  position: number;
  /** No reference, since the record outlives the account. */
  readerId: string;
  downloadedAt: Instant;
}

declare module '../../../platform/database/tables.ts' {
  interface Tables {
    findingsProtection: { companyId: string; requiresTwoStep: Flag };
    securityTests: TestColumns;
    /** Adds to the order's authorisation of the same position. */
    testRules: RuleColumns & { orderId: string; position: number };
    ruleProposals: RuleColumns & { id: string; orderId: string; proposedBy: string; proposedAt: Instant };
    retests: RetestColumns;
    findings: FindingColumns;
    findingEvents: OnFinding & Omit<FindingEvent, 'on'> & { happenedOn: string };
    findingEvidence: OnFinding & Evidence;
    findingMessages: MessageRow;
    findingMessageFiles: MessageFileRow;
    testReports: ReportRow;
    testFiles: Attachment & { orderId: string; version: number; kind: 'report' | 'letter' };
    testDownloads: DownloadRow;
  }
}

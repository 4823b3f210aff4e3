import type {
  AuditEntry,
  Category,
  Enquiry,
  Language,
  Meeting,
  OrderStatus,
  SiteChange,
  StaffEnquiry,
  StaffText,
  SupportRequest,
  Tier,
  User,
} from '@brace/contract';
import type { Generated } from 'kysely';

/** ISO 8601 in UTC, which sorts and compares as text on both databases. */
type Instant = string;

/** SQLite has no booleans. */
type Flag = 0 | 1;

/** A row that founders list and change. */
interface OfficeRow {
  /** Grows with each change that a founder should see before making their own. */
  version: Generated<number>;
  /** From `search-text.ts`. */
  searchText: string;
}

interface UserRow extends OfficeRow {
  id: string;
  firstName: string;
  lastName: string;
  email: string;
  /** From `address-key.ts`, and unique. It is folded in code, since the two databases fold differently. */
  emailKey: string;
  /** That key, where an older account has it too. `emailKey` is then one that nobody can type. */
  sharedEmailKey: string | null;
  username: string;
  usernameKey: string;
  /** Nobody can sign in to an account that has none. */
  passwordHash: string | null;
  role: User['role'];
  language: Language;
  createdAt: Instant;
  /** A closed account keeps only its name, for the orders on which work was done. */
  closedAt: Instant | null;
  disabledAt: Instant | null;
  /** Set until the address's owner has used a link or a code that was mailed to it. */
  unconfirmedSince: Instant | null;
}

export interface SecondFactorRow {
  userId: string;
  sealedSecret: string;
  /** The 30-second step of the last code that was accepted. Only a later one will be. */
  lastStep: number;
  wrongTries: number;
  triesResetAt: Instant | null;
}

interface SessionRow {
  /** Sealed: a second factor's secret that no code has confirmed yet. */
  offeredSecret: string | null;
  offerEndsAt: Instant | null;
  id: string;
  tokenHash: string;
  userId: string;
  browser: string;
  system: string;
  createdAt: Instant;
  expiresAt: Instant;
}

/** An address has one whether or not it has an account, so that the limits tell nobody which. */
export interface PasswordResetRow {
  addressKey: string;
  /** The last request that passed the bot check, and the resends since. */
  requestedAt: Instant | null;
  resends: Generated<number>;
  /** The one in which the last code was asked for. */
  language: Language | null;
  cooldownEndsAt: Instant | null;
  codeHash: string | null;
  codeExpiresAt: Instant | null;
  /** Of the current code. */
  wrongTries: Generated<number>;
  wrongTriesToday: Generated<number>;
  dayEndsAt: Instant | null;
}

export interface OrderRow extends OfficeRow {
  id: string;
  /** The 1001 of `ORD-1001`. */
  number: number;
  userId: string;
  category: Category;
  tier: Tier;
  /** Empty when the order is named after its tier. */
  title: string;
  description: string;
  status: OrderStatus;
  amountCents: number;
  isPriceAgreed: Generated<Flag>;
  isEarlierWork: Generated<Flag>;
  createdAt: Instant;
  updatedAt: Instant;
  startedAt: Instant | null;
  completedAt: Instant | null;
  cancellationReason: Generated<string>;
  /** The number of the website's order, as `ORD-1001`. */
  cancelledWith: string | null;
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

/** `subjectId` is the enquiry's or the support request's. */
interface StaffTextRow extends StaffText {
  subjectId: string;
  position: number;
}

interface EnquiryReplyRow extends StaffTextRow {
  mailId: string | null;
  /** The mail's last error, once a founder has given it up and the outbox has it no more. */
  givenUpAfter: string | null;
}

interface IdempotencyKeyRow {
  scope: string;
  key: string;
  requestHash: string;
  answer: string | null;
  /** The record that the answer confirms. */
  recordId: string | null;
  createdAt: Instant;
}

interface AuditEntryRow extends Omit<AuditEntry, 'id' | 'at' | 'from' | 'to'> {
  sequence: number;
  createdAt: Instant;
  clientId: string | null;
  oldValue: string;
  newValue: string;
}

interface EnquiryRow extends OfficeRow, Omit<Enquiry, 'budget' | 'language'> {
  id: string;
  budget: Exclude<Enquiry['budget'], '' | undefined>;
  language: Language;
  status: StaffEnquiry['status'];
  createdAt: Instant;
}

interface OutboxRow {
  /** Also makes the Message-ID. */
  id: string;
  recipient: string;
  subject: string;
  /** The rest of the `Mail` as JSON, until it is sent. */
  content: string | null;
  status: 'pending' | 'sent' | 'failed';
  attempts: number;
  lastError: string | null;
  /** When a pending mail is tried next. During an attempt, the end of its sender's lease. */
  dueAt: Instant | null;
  /** Set during an attempt. */
  leaseEndsAt: Instant | null;
  /** Set for a mail that holds a code or a link which stops working. */
  expiresAt: Instant | null;
  createdAt: Instant;
  sentAt: Instant | null;
}

/** Either a client's, with `userId`, or a guest's consultation, with the guest's columns. */
export interface MeetingRow extends Omit<Meeting, 'meetingUrl' | 'duration'> {
  guestName: string | null;
  guestEmail: string | null;
  guestEmailKey: string | null;
  guestLanguage: Language | null;
  cancelTokenHash: string | null;
  /** Minutes east of UTC that the booker's browser had for `startTime`. */
  utcOffset: number | null;
  isCancelledByAgency: Flag;
  /** iCalendar's count of revisions. */
  sequence: number;
}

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

export interface PreviewRow {
  id: string;
  tokenHash: string;
  releaseId: string;
  /** What was live when it was composed. */
  baseReleaseId: string;
  /** The contract's `Preview` without its id and its end, as JSON. */
  request: string;
  expiresAt: Instant;
}

/** Code says `orderSteps.completedAt`; the database says `order_steps.completed_at`. */
export interface Tables {
  migrations: { name: string };

  users: UserRow;
  sessions: SessionRow;
  secondFactors: SecondFactorRow;
  recoveryCodes: { userId: string; codeHash: string };
  passwordResets: PasswordResetRow;
  writeCounts: { userId: string; count: number; resetsAt: Instant };
  spentChallenges: { nonce: string; expiresAt: Instant };
  idempotencyKeys: IdempotencyKeyRow;

  counters: { name: 'orders' | 'calendar' | 'audit' | 'secretFingerprint'; value: number };
  orders: OrderRow;
  orderSteps: OrderStepRow;
  orderNews: { id: string; orderId: string; title: string; description: string; publishedAt: Instant };
  orderAttachments: { id: string; newsId: string; position: number; name: string; size: number };
  orderAuthorisations: OrderAuthorisationRow;

  supportRequests: SupportRequestRow;
  supportMessages: SupportMessageRow;
  supportAttachments: { id: string; messageId: string; position: number; name: string; size: number };
  supportNotes: StaffTextRow;
  pendingUploads: { id: string; notedAt: Instant };

  meetings: MeetingRow;
  blockedSlots: { startTime: Instant };
  enquiries: EnquiryRow;
  enquiryReplies: EnquiryReplyRow;
  auditEntries: AuditEntryRow;
  outbox: OutboxRow;
  mailTopics: { mailId: string; recordId: string };
  mailCounts: { kind: string; recipientKey: string; count: number; resetsAt: Instant };

  artifacts: { packageName: string; version: string; publishedAt: Instant; lastUsedAt: Instant };
  /** `packages` is JSON: each package's name and its version. */
  releases: { id: string; packages: string; createdAt: Instant };
  liveRelease: { id: number; releaseId: string };
  /** `changes` is JSON. */
  siteChanges: Omit<SiteChange, 'changes' | 'commit'> & { changes: string; commitId: string };
  previews: PreviewRow;
  deployTokens: { id: string; tokenHash: string; packageName: string; label: string; createdAt: Instant };
}

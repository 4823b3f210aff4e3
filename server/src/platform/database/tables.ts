import type { AuditEntry, CompanyDetails, CompanyRole, Language, SiteChange, StaffText, User } from '@brace/contract';
import type { Generated } from 'kysely';

/** ISO 8601 in UTC, which sorts and compares as text on both databases. */
export type Instant = string;

/** SQLite has no booleans. */
export type Flag = 0 | 1;

/** A row that founders list and change. */
export interface OfficeRow {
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
  /** The address that replaces `email` once it is confirmed. */
  pendingEmail: string | null;
  /** Set in the transaction that stores the account. */
  companyId: Generated<string>;
  companyRole: Generated<CompanyRole>;
}

type CompanyRow = Record<keyof CompanyDetails | 'searchText', Generated<string>> & {
  id: string;
  createdAt: Instant;
  /** Its last member has gone. It keeps only its name, for the orders on which work was done. */
  closedAt: Instant | null;
};

interface CompanyInvitationRow {
  id: string;
  companyId: string;
  email: string;
  emailKey: string;
  role: CompanyRole;
  /** Of its mail. */
  language: Language;
  tokenHash: string;
  inviterId: string;
  expiresAt: Instant;
}

/** A record that belongs to a company. */
export interface CompanyRecordRow {
  companyId: string;
  /** The member whom the office shows as its client: whoever made it, or the owner who has taken it over. */
  userId: string;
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

/** `subjectId` is the record that it belongs to. */
export interface StaffTextRow extends StaffText {
  subjectId: string;
  position: number;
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

interface AuditEntryRow extends Pick<AuditEntry, 'actorName' | 'actorEmail' | 'subjectId' | 'label'> {
  action: string;
  subjectKind: string;
  sequence: number;
  createdAt: Instant;
  clientId: string | null;
  oldValue: string;
  newValue: string;
}

interface OutboxRow {
  /** Also makes the Message-ID. */
  id: string;
  recipient: string;
  /** Whose it is, if it follows their account to a corrected address. */
  accountId: string | null;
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

/** Each feature adds its own. Code says `auditEntries.createdAt`; the database says `audit_entries.created_at`. */
export interface Tables {
  migrations: { name: string };

  users: UserRow;
  companies: CompanyRow;
  companyInvitations: CompanyInvitationRow;
  sessions: SessionRow;
  secondFactors: SecondFactorRow;
  recoveryCodes: { userId: string; codeHash: string };
  passwordResets: PasswordResetRow;
  writeCounts: { userId: string; count: number; resetsAt: Instant };
  spentChallenges: { nonce: string; expiresAt: Instant };
  idempotencyKeys: IdempotencyKeyRow;

  counters: { name: string; value: number };

  pendingUploads: { id: string; notedAt: Instant };

  auditEntries: AuditEntryRow;
  outbox: OutboxRow;
  mailTopics: { mailId: string; recordId: string };
  mailCounts: { kind: string; recipientKey: string; count: number; resetsAt: Instant };
  /** What is still to be posted to `ALERT_URL`. */
  alerts: { id: string; text: string; attempts: number; dueAt: Instant; createdAt: Instant };

  artifacts: { packageName: string; version: string; publishedAt: Instant; lastUsedAt: Instant };
  /** `packages` is JSON: each package's name and its version. */
  releases: { id: string; packages: string; createdAt: Instant };
  liveRelease: { id: number; releaseId: string };
  /** `changes` is JSON. */
  siteChanges: Omit<SiteChange, 'changes' | 'commit'> & { changes: string; commitId: string };
  previews: PreviewRow;
  deployTokens: { id: string; tokenHash: string; packageName: string; label: string; createdAt: Instant };
}

/** The names of the tables whose rows have these columns. */
export type TableWith<Columns> = { [Name in keyof Tables]: Tables[Name] extends Columns ? Name : never }[keyof Tables];

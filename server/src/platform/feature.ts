import type { Right, WaitingItem } from '@brace/contract';
import type { FastifyPluginAsyncZod } from 'fastify-type-provider-zod';
import type { DeleteResult } from 'kysely';
import type { AuditActions } from './audit/audit-trail.ts';
import type { CsvExport } from './csv/csv-export.ts';
import type { Database } from './database/open-database.ts';
import type { Tables } from './database/tables.ts';
import type { Dependencies } from './dependencies.ts';
import type { FileStore } from './files/file-store.ts';
import type { InboxSource } from './inbox/inbox-source.ts';
import type { Job } from './jobs/job-runner.ts';
import type { Account } from './records/account.ts';
import type { Act } from './records/act.ts';
import type { ConversationKind } from './replies/conversation-kind.ts';
import type { Settings } from './settings/settings.ts';
import type { SiteConfig } from './settings/site-config.ts';
import type { UploadTable } from './uploads/lost-uploads.ts';

export type Routes = FastifyPluginAsyncZod<Dependencies>;

export type Audience = 'public' | 'signedIn' | Right | 'staff';

/** All that the rest of the server knows of a feature. */
export interface Feature {
  /**
   * `signedIn` routes refuse visitors, and are for a person's own account. Those under a right also refuse a member
   * whose role lacks it, and `staff` routes refuse every client.
   */
  routes?: Partial<Record<Audience, Routes[]>>;
  personalData?: PersonalData;
  /** Where it keeps files in the file store. A backup copies nothing else. */
  filePrefixes?: string[];
  /** Each row of these names an upload, which the start and the backup then look for. */
  uploadTables?: UploadTable[];
  /** The size of the files that a company's members have sent, which count towards its quota. */
  uploadedBytes?(database: Database, companyId: string): Promise<number>;
  auditActions?: AuditActions;
  inbox?: InboxSource[];
  /** What the dashboard shows to the members who see the company's projects. */
  waiting?(database: Database, companyId: string): Promise<WaitingItem[]>;
  exports?: CsvExport[];
  /** By the first word of an idempotent call's name. */
  attempts?: Record<string, AttemptKind>;
  /** The deletions that the clean-up runs. Each holds its whole condition, so a row that is renewed meanwhile stays. */
  expiredRows?(
    database: Database,
    times: { now: Date; aDayAgo: string },
  ): { executeTakeFirst(): Promise<DeleteResult> }[];
  jobs?: Job<Dependencies>[];
  /** Its kinds of record whose mail can be answered, by the name that the mail's `conversation` has. */
  conversations?: Record<string, ConversationKind<Dependencies>>;
  /** A mail has bounced, or a founder has given it up. */
  onMailUndelivered?(transaction: Database, mail: { id: string; lastError: string | null }): Promise<void>;
  /** Stores its sample records. Those of earlier features are there already. */
  demo?(transaction: Database, demo: Demo): Promise<void>;
}

/**
 * What a feature keeps about a client. Closing an account calls the steps from `lock` on, each for all features.
 * A member who has colleagues leaves their company after `lock`, so the later steps meet only a company of one.
 */
export interface PersonalData {
  /** Those that refer to a user, also through another table. */
  tables: (keyof Tables)[];
  /** Set where the records are the company's. Only a member with this right gets them in their download. */
  right?: Right;
  /** Its keys in the client's data download. */
  export(dependencies: Dependencies, owner: { userId: string; companyId: string; sessionId: string }): Promise<object>;
  /** Whether the company has any, which keeps its owner from joining another. */
  hasRecords?(database: Database, companyId: string): Promise<boolean>;
  /** A member leaves, or loses the right to its projects. What names them as its client passes to an owner. */
  handOver?(transaction: Database, members: { from: string; to: string }): Promise<void>;
  /** Takes a lock that has to come before those of any feature's records. */
  lock?(transaction: Database, account: Account): Promise<void>;
  /** Throws while the company's last account has to stay. */
  refuseClosing?(database: Database, companyId: string): Promise<void>;
  /** Calls off what is still to come, and tells both sides. A founder's deletion of the account skips it. */
  leave?(transaction: Database, act: Act<Account>): Promise<void>;
  /** Only for a feature of release 0.1.0, whose mail has no topics and is known by when it was queued. */
  mailInstants?(database: Database, companyId: string): Promise<string[]>;
  /** Deletes all that the agency need not keep, and tells nobody. Later features go first. */
  erase(transaction: Database, account: Account, act: Act): Promise<void>;
  /** Whether records are left that need the client's name, as tax records do. */
  needsName?(database: Database, companyId: string): Promise<boolean>;
}

/** How `GET /api/attempt` answers for a call that went through. */
interface AttemptKind {
  /** It needs no account, so only its key says whose it is. */
  isVisitors?: boolean;
  answer(stored: unknown, site: SiteConfig): unknown;
}

export interface Demo {
  /** The one whose login is printed. */
  client: Account;
  /** A technical member of that client's company. */
  developer: Account;
  /** Two more, for the office's lists. */
  baker: Account;
  hotelier: Account;
  settings: Settings;
  files: FileStore;
  /** The demo's founder, at that time. */
  hoursAgo(hours: number): Act<Account>;
}

export function auditActionsOf(features: Feature[]): AuditActions {
  return Object.fromEntries(features.flatMap(({ auditActions = {} }) => Object.entries(auditActions)));
}

export function conversationKindOf(features: Feature[], kind: string) {
  return features.find(({ conversations }) => conversations?.[kind])?.conversations?.[kind];
}

export function uploadTablesOf(features: Feature[]): UploadTable[] {
  return features.flatMap(({ uploadTables = [] }) => uploadTables);
}

export function personalDataOf(features: Feature[]): PersonalData[] {
  return features.flatMap(({ personalData }) => personalData ?? []);
}

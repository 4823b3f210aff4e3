import * as z from 'zod/mini';
import { instant } from '../http/instant.ts';
import { longText, orEmpty, shortText } from '../http/text-fields.ts';
import { seenVersion } from '../office/staff-calls.ts';
import { order } from '../orders/order-schemas.ts';
import { languageCodes } from '../site/languages.ts';
import { markdownText, severities } from './finding-schemas.ts';
import { lineList } from './rules-schemas.ts';

const day = z.iso.date('invalidDay');
const language = z.enum(languageCodes, 'invalid');

/** The published findings of one severity, by their state. */
const severityCount = z.object({
  severity: z.enum(severities),
  found: z.int(),
  open: z.int(),
  readyForRetest: z.int(),
  riskAccepted: z.int(),
  fixed: z.int(),
});
export type SeverityCount = z.infer<typeof severityCount>;

/** What the next report will say besides its findings. A client sees none of it before then. */
const reportPlan = z.object({
  summary: markdownText,
  /** What was tested, as the report and the letter state it. */
  scope: lineList,
  testedFrom: day,
  testedTo: day,
  language,
});
export type ReportPlan = z.infer<typeof reportPlan>;

/** In the call that issues the report, `version` is the number of the last one that the founder saw, or 0. */
export const reportPlanChange = z.extend(z.partial(reportPlan), seenVersion);
export type ReportPlanChange = z.infer<typeof reportPlanChange>;

export const storedReportPlan = z.extend(reportPlan, {
  scope: z.array(z.string()),
  version: z.int(),
  /** Whether issuing it delivers the order, and whether it finishes the re-test. */
  delivers: z.boolean(),
  finishesRetest: z.boolean(),
});
export type StoredReportPlan = z.infer<typeof storedReportPlan>;

export const issuedReport = z.object({ version: z.int(), letterUrl: z.string() });

/** By default the latest. */
export const reportQuery = z.object(seenVersion);

const letterStatuses = ['current', 'replaced', 'withdrawn'] as const;

const report = z.extend(issuedReport, {
  issuedOn: day,
  issuedBy: z.string(),
  letterStatus: z.enum(letterStatuses),
});
export type Report = z.infer<typeof report>;

/** All that a letter says. */
export const letterContent = z.object({
  agency: z.string(),
  company: z.string(),
  orderNumber: z.string(),
  version: z.int(),
  issuedOn: day,
  issuedBy: z.string(),
  targets: z.array(z.string()),
  testedFrom: day,
  testedTo: day,
  /** The day of the last verdict. */
  retestedOn: z.nullable(day),
  /** A fix that the agency has not checked still counts as open. */
  counts: z.array(z.omit(severityCount, { readyForRetest: true })),
});
export type LetterContent = z.infer<typeof letterContent>;

export const letterQuery = z.object({ code: shortText(100) });
export const checkedLetter = z.extend(letterContent, { status: z.enum(letterStatuses) });
export type CheckedLetter = z.infer<typeof checkedLetter>;

export const newRetest = z.object({ message: orEmpty(longText(5000)) });

const retest = z.object({
  id: z.string(),
  requestedBy: z.string(),
  requestedAt: instant,
  /** Empty for a reader who lacks a required two-step login. */
  message: z.string(),
  finishedAt: z.nullable(instant),
});

/** Holds no word of any finding. */
export const testOverview = z.object({
  order,
  company: z.string(),
  counts: z.array(severityCount),
  /** Newest first, like the re-tests. */
  reports: z.array(report),
  /** As the latest report states them. */
  tested: z.nullable(z.object({ from: day, to: day })),
  retests: z.array(retest),
  retestsLeft: z.int(),
  requiresTwoStep: z.boolean(),
  /** Whether the reader's own account has it. */
  hasTwoStep: z.boolean(),
  erasure: z.nullable(z.object({ name: z.string(), at: instant })),
});
export type TestOverview = z.infer<typeof testOverview>;

const downloadKinds = ['report', 'letter', 'preview', 'csv', 'evidence', 'file'] as const;

export const recordedDownload = z.object({
  id: z.string(),
  kind: z.enum(downloadKinds),
  /** The report's version, or the finding's number. */
  number: z.nullable(z.int()),
  side: z.enum(['client', 'staff']),
  name: z.string(),
  at: instant,
  /** The page fetches evidence whenever it shows it, so one reader's fetches of one day are counted in one entry. */
  times: z.int(),
});
export type RecordedDownload = z.infer<typeof recordedDownload>;

export const findingsProtection = z.object({ requiresTwoStep: z.boolean('invalid') });

/** What the dashboard shows. `title` is the finding's, and empty without a required two-step login. */
export const waitingOnTest = z.object({
  kind: z.enum(['critical', 'answer', 'rules', 'proposal']),
  order,
  finding: z.nullable(z.object({ number: z.int(), title: z.string() })),
});
export type WaitingOnTest = z.infer<typeof waitingOnTest>;

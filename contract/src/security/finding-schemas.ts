import * as z from 'zod/mini';
import { instant } from '../http/instant.ts';
import { longText, orEmpty, required, shortText } from '../http/text-fields.ts';
import { seenVersion } from '../office/staff-calls.ts';
import { attachmentRules, type FileRules } from '../support/attachment-rules.ts';
import { attachmentLink } from '../threads/thread-schemas.ts';

/** Worst first. */
export const severities = ['critical', 'high', 'medium', 'low', 'info'] as const;
export type Severity = (typeof severities)[number];

export const publishedStates = ['open', 'readyForRetest', 'riskAccepted', 'fixed'] as const;
export type FindingState = (typeof publishedStates)[number] | 'draft';

export const maxFindings = 300;
export const maxEvidence = 10;

/** The server judges an image by decoding it, whatever its name is. */
export const evidenceRules: FileRules = { ...attachmentRules, takesAnyType: true };

export const markdownText = longText(20_000);

const title = shortText(200).check(required);
const target = shortText(500);
const severity = z.enum(severities, 'invalid');
/** CVSS 3.1 or 4.0. Its score decides the severity. */
const cvss = longText(300);
const note = orEmpty(longText(5000));

/** As JSON, or as a multipart form whose images are all named `attachments`. It needs a severity or a vector. */
export const newFinding = z.object({
  title,
  target: orEmpty(target),
  severity: z.nullish(severity),
  cvss: orEmpty(cvss),
  description: markdownText.check(required),
  remediation: orEmpty(markdownText),
});
export type NewFinding = z.infer<typeof newFinding>;

/** The same for a change. A severity without a vector takes the place of the vector that was there. */
export const findingChange = z.object({
  title: z.optional(title),
  target: z.optional(target),
  severity: z.optional(severity),
  cvss: z.optional(cvss),
  description: z.optional(markdownText.check(required)),
  remediation: z.optional(markdownText),
  /** A verdict on a published finding, with its `note` and the day of the check, which is today by default. */
  state: z.optional(z.enum(['fixed', 'open'], 'invalid')),
  note,
  checkedOn: z.optional(z.iso.date('invalidDay')),
  ...seenVersion,
});
export type FindingChange = z.infer<typeof findingChange>;

export const findingMove = z.object({
  state: z.enum(['open', 'readyForRetest', 'riskAccepted'], 'invalid'),
  /** Why the risk is accepted. The report quotes it. */
  reason: note,
  ...seenVersion,
});
export type FindingMove = z.infer<typeof findingMove>;

export const cvssQuery = z.object({ vector: cvss });
export const scoredVector = z.object({ cvss: z.string(), score: z.number(), severity });

export const madeFinding = z.object({ id: z.string(), severity, score: z.nullable(z.number()) });

/** The client's three moves, and a founder's two verdicts. */
const findingEvent = z.object({
  kind: z.enum(['open', 'readyForRetest', 'riskAccepted', 'fixed', 'notFixed']),
  note: z.string(),
  name: z.string(),
  /** In the agency's zone. */
  on: z.iso.date(),
});
export type FindingEvent = z.infer<typeof findingEvent>;

export const findingWording = z.object({
  title: z.string(),
  severity,
  cvss: z.string(),
  description: z.string(),
  remediation: z.string(),
});
export type FindingWording = z.infer<typeof findingWording>;

export const finding = z.extend(findingWording, {
  id: z.string(),
  orderNumber: z.string(),
  /** Given when it is published, so that no gap tells of a draft. */
  number: z.nullable(z.int()),
  target: z.string(),
  score: z.nullable(z.number()),
  state: z.enum(['draft', ...publishedStates]),
  publishedAt: z.nullable(instant),
  evidence: z.array(z.extend(attachmentLink, { id: z.string(), width: z.int(), height: z.int() })),
  /** Oldest first. */
  history: z.array(findingEvent),
  /** For a client a founder's message is unread, and for a founder the client's waits for an answer. */
  hasNews: z.boolean(),
  version: z.int(),
});
export type Finding = z.infer<typeof finding>;

export const earlierFinding = z.object({ id: z.string(), title: z.string(), severity, orderNumber: z.string() });

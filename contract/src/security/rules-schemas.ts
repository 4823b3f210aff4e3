import * as z from 'zod/mini';
import { instant } from '../http/instant.ts';
import { longText, missingOrInvalid, required, shortText } from '../http/text-fields.ts';
import { languageCodes } from '../site/languages.ts';
import { splitTargets } from './targets.ts';

const maxTargets = 200;
const maxListLength = 20_000;

function splitLines(texts: string[]): string[] {
  return texts.flatMap((text) => text.split(/[\r\n]/).map((line) => line.trim())).filter(Boolean);
}

/** Each of its texts may hold several entries. */
function pastedList(split: (texts: string[]) => string[]) {
  return z.array(longText(maxListLength), { error: missingOrInvalid }).check(
    z.refine((texts) => texts.join().length <= maxListLength, { error: 'tooLong', abort: true }),
    z.overwrite(split),
    z.maxLength(maxTargets, 'tooLong'),
    z.refine((entries) => entries.every((entry) => entry.length <= 500), 'tooLong'),
  );
}

/** A day counts in full, in the agency's zone. */
const windowEdge = z
  .union([z.iso.datetime({ offset: true }), z.iso.date()], { error: missingOrInvalid })
  .check(z.refine((edge) => edge.startsWith('20'), 'invalid'));

const hasEnoughDigits = (phone: string) => phone.replace(/\D/g, '').length >= 6;

/** Who answers the phone while the test runs. */
const contact = z.object(
  {
    name: shortText(200).check(required),
    phone: shortText(50).check(required, z.refine(hasEnoughDigits, 'invalid')),
  },
  { error: missingOrInvalid },
);

/** Free text, one entry to a line. */
export const lineList = pastedList(splitLines);

export const proposedRules = z.object({
  targets: pastedList(splitTargets).check(z.minLength(1, 'required')),
  /** Free text, since they may also be methods or hours. */
  exclusions: z.optional(lineList),
  startsAt: windowEdge,
  endsAt: windowEdge,
  contact,
  /** The `revision` that the sender saw. With an older one the call gets 409 `editConflict`. */
  version: z.optional(z.int32('invalid')),
});
export type ProposedRules = z.infer<typeof proposedRules>;

export const newRules = z.extend(proposedRules, {
  confirmed: z.literal(true, 'authorityNotConfirmed'),
  /** The language in which the statement was shown. */
  language: z.optional(z.enum(languageCodes, { error: missingOrInvalid })),
});
export type NewRules = z.infer<typeof newRules>;

/** The authorisation call gives only targets, so its version has the rest from the one before, or not at all. */
const rulesContent = z.object({
  targets: z.array(z.string()),
  exclusions: z.array(z.string()),
  startsAt: z.nullable(instant),
  endsAt: z.nullable(instant),
  contact: z.nullable(z.object({ name: z.string(), phone: z.string() })),
});
export type RulesContent = z.infer<typeof rulesContent>;

export const rulesVersion = z.extend(rulesContent, {
  version: z.int(),
  statement: z.string(),
  confirmedBy: z.object({ name: z.string(), email: z.string() }),
  confirmedAt: instant,
});
export type RulesVersion = z.infer<typeof rulesVersion>;

const rulesProposal = z.extend(rulesContent, { id: z.string(), proposedBy: z.string(), proposedAt: instant });

export const testRules = z.object({
  /** Newest first. The first one holds. */
  versions: z.array(rulesVersion),
  /** A founder's change, which counts for nothing until an owner confirms it. */
  proposal: z.nullable(rulesProposal),
  /** Grows with each version and each proposal. */
  revision: z.int(),
  /** By the server's clock. Rules without a window never are. */
  isOutsideWindow: z.boolean(),
});
export type TestRules = z.infer<typeof testRules>;

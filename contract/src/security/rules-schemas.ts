import * as z from 'zod/mini';
import { instant } from '../http/instant.ts';
import { longText, missingOrInvalid, required, shortText } from '../http/text-fields.ts';
import { languageCodes } from '../site/languages.ts';
import { splitTargets } from './targets.ts';

const maxTargets = 200;

function splitLines(texts: string[]): string[] {
  return texts.flatMap((text) => text.split(/[\r\n]/).map((line) => line.trim())).filter(Boolean);
}

/** Each of its texts may hold several entries. */
function pastedList(split: (texts: string[]) => string[]) {
  return z.array(longText(20_000), { error: missingOrInvalid }).check(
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

export const proposedRules = z.object({
  targets: pastedList(splitTargets).check(z.minLength(1, 'required')),
  /** Free text, since they may also be methods or hours. */
  exclusions: z.optional(pastedList(splitLines)),
  startsAt: windowEdge,
  endsAt: windowEdge,
  contact,
});
export type ProposedRules = z.infer<typeof proposedRules>;

export const newRules = z.extend(proposedRules, {
  confirmed: z.literal(true, 'authorityNotConfirmed'),
  /** The language in which the statement was shown. */
  language: z.optional(z.enum(languageCodes, { error: missingOrInvalid })),
  /** The proposal that these rules answer. */
  proposalId: z.optional(shortText(64)),
  /** The number of the version that the owner saw, or 0. With an older one the call gets 409 `editConflict`. */
  version: z.optional(z.int32('invalid')),
});
export type NewRules = z.infer<typeof newRules>;

/** A version that came through the authorisation call has targets alone. */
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
  /** By the server's clock. Rules without a window never are. */
  isOutsideWindow: z.boolean(),
});
export type TestRules = z.infer<typeof testRules>;

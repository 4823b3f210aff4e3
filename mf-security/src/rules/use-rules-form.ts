import { isTarget, newRules, type ProposedRules, type RulesContent } from '@brace/contract';
import { useTypedForm } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import * as z from 'zod/mini';

/** As a field of the type `datetime-local` has it, on the viewer's clock. */
function toLocalTime(instant: string | null | undefined): string {
  if (!instant) return '';
  const offsetMs = new Date(instant).getTimezoneOffset() * 60_000;
  return new Date(Date.parse(instant) - offsetMs).toISOString().slice(0, 16);
}

function toInstant(localTime: string): string {
  return Number.isNaN(Date.parse(localTime)) ? localTime : new Date(localTime).toISOString();
}

export function useRulesForm(start: RulesContent | undefined, needsConfirming: boolean) {
  const { t } = useTranslation();
  const { targets, exclusions, startsAt, endsAt, contact, confirmed } = newRules.shape;

  const namesBadTargets = z.superRefine<string[]>((entries, context) => {
    const refused = entries.filter((entry) => !isTarget(entry)).map((entry) => t('quoted', { text: entry }));
    if (refused.length > 0) context.addIssue(t('rules.badTargets', { targets: refused.join(', ') }));
  });
  const schema = z
    .object({
      targets: targets.check(namesBadTargets),
      exclusions,
      startsAt,
      endsAt,
      name: contact.shape.name,
      phone: contact.shape.phone,
      confirmed: needsConfirming ? confirmed : z.unknown(),
    })
    .check(z.refine((rules) => rules.endsAt > rules.startsAt, { path: ['endsAt'], error: 'endsBeforeStart' }));

  const typed = {
    targets: start?.targets.join('\n') ?? '',
    exclusions: start?.exclusions.join('\n') ?? '',
    startsAt: toLocalTime(start?.startsAt),
    endsAt: toLocalTime(start?.endsAt),
    name: start?.contact?.name ?? '',
    phone: start?.contact?.phone ?? '',
    confirmed: false,
  };
  return useTypedForm(schema, typed, (values) => ({
    ...values,
    targets: [values.targets],
    exclusions: [values.exclusions],
    startsAt: toInstant(values.startsAt),
    endsAt: toInstant(values.endsAt),
  }));
}

type Checked = Omit<ProposedRules, 'contact'> & ProposedRules['contact'];

export function toRules({ targets, exclusions, startsAt, endsAt, name, phone }: Checked): ProposedRules {
  return { targets, exclusions, startsAt, endsAt, contact: { name, phone } };
}

import { authorityStatements, type ProposedRules, type TestRules } from '@brace/contract';
import { type Call, Checkbox, FieldRow, joinFacts, TextAreaField, TextField, write } from '@brace/shared-ui';
import { FormDialog } from '@brace/shared-ui/records';
import { useLanguage, useTranslation } from '@brace/shared-ui/runtime';
import type { TestProps } from '../test/addresses.ts';
import { useWindowWords } from './rules-facts.tsx';
import { toRules, useRulesForm } from './use-rules-form.ts';

export const rulesFormName = ({ side, orderNumber }: TestProps) => `mf-security.rules.${side}.${orderNumber}`;

interface RulesDialogProps {
  test: TestProps;
  rules: TestRules;
  onClosed: () => void;
}

/** An owner confirms what is in it, and a founder proposes it. */
export function RulesDialog({ test, rules: { versions, proposal, revision }, onClosed }: RulesDialogProps) {
  const { t } = useTranslation();
  const language = useLanguage();
  const { side, orderNumber } = test;
  const latest = proposal ?? versions[0];
  const { form, field } = useRulesForm(latest, side === 'client');
  const windowWords = useWindowWords();
  const summary =
    latest && t('rules.now', { rules: joinFacts([...latest.targets, ...latest.exclusions, windowWords(latest)]) });
  const zone = t('rules.zoneHint', { zone: Intl.DateTimeFormat().resolvedOptions().timeZone });

  function send(rules: ProposedRules, call: Call): Promise<unknown> {
    const params = { orderNumber };
    if (side === 'staff') return write('POST /api/staff/orders/:orderNumber/rules', { params, body: rules }, call);
    const body = { ...rules, confirmed: true, language } as const;
    return write('POST /api/orders/:orderNumber/rules', { params, body }, call);
  }

  return (
    <FormDialog
      wide
      name={rulesFormName(test)}
      title={t('rules.title')}
      saveLabel={t(`rules.save.${side}`)}
      form={form}
      current={{ version: revision, summary }}
      save={({ values, version }, call) => send({ ...toRules(values), version }, call)}
      onClosed={onClosed}
    >
      <p>{t(`rules.intro.${side}`)}</p>
      <TextAreaField
        {...field('targets')}
        required
        rows={4}
        spellCheck={false}
        autoCapitalize="none"
        label={t('rules.targets')}
        hint={t('rules.targetsHint')}
      />
      <TextAreaField
        {...field('exclusions')}
        rows={2}
        label={t('rules.exclusionsField')}
        hint={t('rules.exclusionsHint')}
      />
      <FieldRow>
        <TextField {...field('startsAt')} required type="datetime-local" label={t('rules.startsAt')} hint={zone} />
        <TextField {...field('endsAt')} required type="datetime-local" label={t('rules.endsAt')} />
      </FieldRow>
      <FieldRow>
        <TextField {...field('name')} required label={t('rules.contact')} hint={t('rules.contactHint')} />
        <TextField {...field('phone')} required type="tel" label={t('rules.phone')} />
      </FieldRow>
      {side === 'client' && <Checkbox {...field('confirmed')} label={authorityStatements[language]} />}
    </FormDialog>
  );
}

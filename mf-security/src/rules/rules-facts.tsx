import type { RulesContent } from '@brace/contract';
import { Facts, phoneAddress, useFormat } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';
import type { ComponentProps } from 'react';

/** Plain text, since a link would invite a request to a target. */
export function Lines({ lines }: { lines: string[] }) {
  return (
    <ul>
      {[...new Set(lines)].map((line) => (
        <li key={line}>
          <bdi>{line}</bdi>
        </li>
      ))}
    </ul>
  );
}

export function Contact({ name, phone }: NonNullable<RulesContent['contact']>) {
  return (
    <>
      <bdi>{name}</bdi>, <a href={phoneAddress(phone)}>{phone}</a>
    </>
  );
}

export function useWindowWords(): (rules: RulesContent) => string {
  const { dateAndTime } = useFormat();
  return ({ startsAt, endsAt }) => (startsAt && endsAt ? `${dateAndTime(startsAt)} – ${dateAndTime(endsAt)}` : '');
}

interface RulesFactsProps {
  rules: RulesContent;
  /** The version that these would replace. */
  before?: RulesContent;
  more?: ComponentProps<typeof Facts>['facts'];
}

export function RulesFacts({ rules, before = rules, more = [] }: RulesFactsProps) {
  const { t } = useTranslation();
  const windowWords = useWindowWords();
  const list = (name: string, lines: string[]) => ({
    name,
    value: lines.length > 0 && <Lines lines={lines} />,
    isLong: true,
  });
  const without = (lines: string[], others: string[]) => lines.filter((line) => !others.includes(line));

  return (
    <Facts
      facts={[
        list(t('rules.addedTargets'), without(rules.targets, before.targets)),
        list(t('rules.removedTargets'), without(before.targets, rules.targets)),
        list(t('rules.liftedExclusions'), without(before.exclusions, rules.exclusions)),
        list(t('rules.targets'), rules.targets),
        list(t('rules.exclusions'), rules.exclusions),
        { name: t('rules.window'), value: windowWords(rules), isLong: true },
        { name: t('rules.contact'), value: rules.contact && <Contact {...rules.contact} />, isLong: true },
        ...more,
      ]}
    />
  );
}

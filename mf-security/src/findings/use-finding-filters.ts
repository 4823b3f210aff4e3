import { type Finding, publishedStates, severities } from '@brace/contract';
import type { Side } from '@brace/shared-ui';
import { useListFilters } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { keyOf } from '../test/addresses.ts';

export function useFindingFilters(side: Side) {
  const { t } = useTranslation();
  const states = side === 'staff' ? (['draft', ...publishedStates] as const) : publishedStates;
  const filters = useListFilters<{ severity: string; state: string }>({
    severity: {
      label: t('finding.severity'),
      options: severities.map((value) => ({ value, label: t(`severities.${value}`) })),
    },
    state: { label: t('finding.state'), options: states.map((value) => ({ value, label: t(`states.${value}`) })) },
  });
  const { search = '', severity, state } = filters.values;

  function matches(finding: Finding): boolean {
    const text = [finding.number && keyOf(finding), finding.title, finding.target].join(' ').toLowerCase();
    const hasWords = search
      .toLowerCase()
      .split(/\s+/)
      .every((word) => text.includes(word));
    return (
      hasWords && (severity ?? finding.severity) === finding.severity && (state ?? finding.state) === finding.state
    );
  }
  return { filters, matches };
}

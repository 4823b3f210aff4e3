import { useQueryParams } from '../data/use-query-params.ts';

/** A select among a list's filters. */
interface Choice<Value> {
  label: string;
  options: { value: Value; label: string }[];
}

/** The filters live in the address, so they survive a reload and the way back from a record. */
export function useListFilters<Chosen extends Record<string, string>>(
  choices: {
    [Name in keyof Chosen]: Choice<Chosen[Name]>;
  },
) {
  const [query, change] = useQueryParams();
  const chosen: Partial<Chosen> = {};
  for (const name in choices) {
    chosen[name] = choices[name].options.find(({ value }) => value === query.get(name))?.value;
  }
  const values = { search: query.get('search') || undefined, ...chosen };
  return { choices, values, change, isNarrowed: Object.values(values).some(Boolean) };
}

export type ListFilters = ReturnType<typeof useListFilters<Record<string, string>>>;

import { useTranslation } from '@brace/shared-ui/runtime';
import { useEffect, useEffectEvent, useState } from 'react';
import { SelectField, TextField } from '../forms/fields.tsx';
import { FieldRow } from '../forms/form.tsx';
import styles from './lists.module.css';
import type { ListFilters } from './use-list-filters.ts';

const typingPauseMs = 250;

function SearchField({ filters, hint }: { filters: ListFilters; hint: string }) {
  const { t } = useTranslation();
  // Set only while the address lags behind the keyboard.
  const [typed, setTyped] = useState<string>();
  const searched = filters.values.search ?? '';
  if (typed === searched) setTyped(undefined);

  const search = useEffectEvent((text: string) => filters.change({ search: text }));
  useEffect(() => {
    if (typed === undefined) return;
    const timer = setTimeout(() => search(typed), typingPauseMs);
    return () => clearTimeout(timer);
  }, [typed]);

  return (
    <TextField
      type="search"
      maxLength={200}
      label={t('ui.records.search')}
      placeholder={hint}
      value={typed ?? searched}
      onChange={({ target }) => setTyped(target.value)}
    />
  );
}

export function FilterFields({ filters, searchHint }: { filters: ListFilters; searchHint: string }) {
  const { t } = useTranslation();

  return (
    <search className={styles.filters}>
      <FieldRow>
        <SearchField filters={filters} hint={searchHint} />
        {Object.entries(filters.choices).map(([name, { label, options }]) => (
          <SelectField
            key={name}
            label={label}
            value={filters.values[name] ?? ''}
            onChange={({ target }) => filters.change({ [name]: target.value })}
          >
            <option value="">{t('ui.records.all')}</option>
            {options.map((option) => (
              <option key={option.value} value={option.value}>
                {option.label}
              </option>
            ))}
          </SelectField>
        ))}
      </FieldRow>
    </search>
  );
}

import { SelectField, useLanguageName } from '@brace/shared-ui';
import { getSiteSettings } from '@brace/shared-ui/runtime';
import type { ComponentProps } from 'react';

/** The language of somebody's mail, among those that the site offers. */
export function LanguageField(field: Omit<ComponentProps<typeof SelectField>, 'children'>) {
  const languageName = useLanguageName();

  return (
    <SelectField {...field}>
      {getSiteSettings().languages.map((language) => (
        <option key={language} value={language}>
          {languageName(language)}
        </option>
      ))}
    </SelectField>
  );
}

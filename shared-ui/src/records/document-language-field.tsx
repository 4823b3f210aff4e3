import { languageCodes, locales } from '@brace/contract';
import type { ComponentProps } from 'react';
import { SelectField } from '../forms/fields.tsx';

/** A document may be in any of the four languages, whichever the site offers or the founder reads. */
export function DocumentLanguageField(select: Omit<ComponentProps<typeof SelectField>, 'children'>) {
  return (
    <SelectField {...select}>
      {languageCodes.map((code) => (
        <option key={code} value={code} lang={code}>
          {locales[code].name}
        </option>
      ))}
    </SelectField>
  );
}

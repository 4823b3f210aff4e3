import { languageCodes, locales } from '@brace/contract';
import { SelectField } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';
import type { ComponentProps } from 'react';

/** For a document, whose language need not be the founder's. */
export function LanguageField(select: Omit<ComponentProps<typeof SelectField>, 'label'>) {
  const { t } = useTranslation();

  return (
    <SelectField {...select} label={t('language')}>
      {languageCodes.map((code) => (
        <option key={code} value={code} lang={code}>
          {locales[code].name}
        </option>
      ))}
    </SelectField>
  );
}

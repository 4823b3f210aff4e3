import { supportCategories, supportPriorities } from '@brace/contract';
import { useTranslation } from '@brace/shared-ui/runtime';
import type { ComponentProps } from 'react';
import { SelectField } from '../forms/fields.tsx';
import { FieldRow } from '../forms/form.tsx';

interface UrgencyFieldsProps {
  category: ComponentProps<typeof SelectField>;
  priority: ComponentProps<typeof SelectField>;
  /** The first option, for a form that starts without a category. */
  categoryPrompt?: string;
}

/** A new request's category and priority, which together decide how soon it is due. */
export function UrgencyFields({ category, priority, categoryPrompt }: UrgencyFieldsProps) {
  const { t } = useTranslation();

  return (
    <FieldRow>
      <SelectField {...category} required>
        {categoryPrompt && <option value="">{categoryPrompt}</option>}
        {supportCategories.map((value) => (
          <option key={value} value={value}>
            {t(`ui.support.categories.${value}`)}
          </option>
        ))}
      </SelectField>
      <SelectField {...priority} required>
        {supportPriorities.map((value) => (
          <option key={value} value={value}>
            {t(`ui.support.priorities.${value}`)}
          </option>
        ))}
      </SelectField>
    </FieldRow>
  );
}

import { TextField, type TextFieldProps } from '@brace/shared-ui';
import { useLanguage, useTranslation } from '@brace/shared-ui/runtime';

const examples = { amount: [2500, 2], quantity: [1.5, 1], percent: [8.875, 3] } as const;

/** For a number as the language writes it. Its error says how that is. */
export function NumberField({ kind, error, ...field }: TextFieldProps & { kind: keyof typeof examples }) {
  const { t } = useTranslation();
  const [value, minimumFractionDigits] = examples[kind];
  const example = value.toLocaleString(useLanguage(), { minimumFractionDigits });

  return (
    <TextField
      inputMode="decimal"
      autoComplete="off"
      {...field}
      error={error === 'invalid' ? t('unclearNumber', { example }) : error}
    />
  );
}

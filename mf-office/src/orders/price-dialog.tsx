import type { OrderChange } from '@brace/contract';
import { Alert, type Call, TextField, useFormat } from '@brace/shared-ui';
import { FormDialog } from '@brace/shared-ui/records';
import { getSiteSettings, useLanguage, useTranslation } from '@brace/shared-ui/runtime';
import { useForm } from 'react-hook-form';
import { parsePrice } from './parse-price.ts';

interface PriceDialogProps {
  name: string;
  current: { version: number; summary: string };
  onSave: (change: OrderChange, call: Call) => Promise<unknown>;
  onClosed: () => void;
}

export function PriceDialog({ name, current, onSave, onClosed }: PriceDialogProps) {
  const { t } = useTranslation();
  const { money } = useFormat();
  const language = useLanguage();
  const form = useForm({ defaultValues: { amount: '' } });
  const amount = parsePrice(form.watch('amount'), language);
  const minimum = getSiteSettings().prices.premium;
  const example = (12_500).toLocaleString(language, { minimumFractionDigits: 2 });
  const validate = (typed: string) =>
    parsePrice(typed, language) !== undefined || t('orders.price.unclear', { example });

  return (
    <FormDialog
      name={name}
      title={t('orders.price.label')}
      saveLabel={t('orders.price.save')}
      form={form}
      current={current}
      save={({ values, version }, call) => onSave({ amount: parsePrice(values.amount, language), version }, call)}
      onClosed={onClosed}
    >
      <p>{t('orders.price.text')}</p>
      <TextField
        {...form.register('amount', { validate })}
        required
        inputMode="decimal"
        autoComplete="off"
        label={t('orders.price.field')}
        hint={amount ? t('orders.price.readAs', { amount: money(amount) }) : t('orders.price.example', { example })}
        error={form.formState.errors.amount?.message}
      />
      {amount !== undefined && amount < minimum && (
        <Alert tone="info">{t('orders.price.belowMinimum', { amount: money(amount), minimum: money(minimum) })}</Alert>
      )}
    </FormDialog>
  );
}

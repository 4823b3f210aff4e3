import { confirmation, depositSums, type Order, type StaffOrder, taxPercent } from '@brace/contract';
import { FieldRow, TextField, write } from '@brace/shared-ui';
import { FormDialog, useTypedForm } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { NumberField } from '../amounts/number-field.tsx';
import { useAmounts } from '../amounts/use-amounts.ts';
import { Totals } from '../lines/lines-table.tsx';

export const confirmFormName = ({ id }: Order) => `mf-billing.confirm.${id}`;

/** It shows the deposit beforehand, since confirming issues it. */
export function ConfirmOrderDialog({
  order,
  priceCents,
  onClosed,
}: {
  order: StaffOrder;
  priceCents: number;
  onClosed: () => void;
}) {
  const { t } = useTranslation();
  const { money, readPercent } = useAmounts();
  const { orderNumber, version, category } = order;
  const { form, field } = useTypedForm(confirmation, { startsOn: '', endsOn: '', taxPercent: '0' }, (typed) => ({
    startsOn: typed.startsOn || undefined,
    endsOn: typed.endsOn || undefined,
    taxPercent: readPercent(typed.taxPercent),
  }));
  const percent = taxPercent.safeParse(readPercent(form.watch('taxPercent'))).data ?? 0;
  const hasDeposit = category !== 'support' && priceCents > 0;

  return (
    <FormDialog
      name={confirmFormName(order)}
      title={t('confirm.question', { orderNumber })}
      saveLabel={t(hasDeposit ? 'confirm.withDeposit' : 'confirm.label')}
      form={form}
      current={{ version, summary: t('confirm.priceNow', { amount: money(priceCents) }) }}
      save={(edit, call) =>
        write(
          'POST /api/staff/orders/:orderNumber/confirm',
          { params: { orderNumber }, body: { ...edit.values, version: edit.version } },
          call,
        )
      }
      onClosed={onClosed}
    >
      <p>{t(hasDeposit ? 'confirm.text' : 'confirm.textWithoutDeposit', { amount: money(priceCents) })}</p>
      <FieldRow>
        <TextField {...field('startsOn')} type="date" label={t('ui.facts.plannedStart')} />
        <TextField {...field('endsOn')} type="date" label={t('ui.facts.plannedEnd')} />
      </FieldRow>
      <NumberField {...field('taxPercent')} kind="percent" label={t('lines.taxField')} hint={t('confirm.taxHint')} />
      {hasDeposit && (
        <Totals
          priced={{ ...depositSums(priceCents, percent), taxPercent: percent }}
          label={t('invoice.kinds.deposit')}
        />
      )}
    </FormDialog>
  );
}

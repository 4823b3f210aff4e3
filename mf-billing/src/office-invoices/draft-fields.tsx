import { type Invoice, type NewLine, newInvoice } from '@brace/contract';
import { FieldRow, TextAreaField } from '@brace/shared-ui';
import { DocumentLanguageField, useTypedForm } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import * as z from 'zod/mini';
import { NumberField } from '../amounts/number-field.tsx';
import { useAmounts } from '../amounts/use-amounts.ts';
import { LinesField } from '../lines/lines-field.tsx';
import { Totals } from '../lines/lines-table.tsx';
import { linesAsTyped, readLines, typedSums } from '../lines/typed-lines.ts';

type Start = Pick<Invoice, 'taxPercent' | 'note' | 'language'> & { lines: NewLine[] };

const draftContent = z.pick(newInvoice, { lines: true, taxPercent: true, note: true, language: true });

export function useDraftForm({ lines, taxPercent, note, language }: Start) {
  const amounts = useAmounts();
  const defaults = {
    lines: linesAsTyped(lines, amounts),
    taxPercent: amounts.numberAsTyped(taxPercent),
    note,
    language,
  };

  return useTypedForm(draftContent, defaults, (typed) => ({
    ...typed,
    lines: readLines(typed.lines, amounts),
    taxPercent: amounts.readPercent(typed.taxPercent),
  }));
}

export function DraftFields({ form, field }: ReturnType<typeof useDraftForm>) {
  const { t } = useTranslation();
  const { lines, taxPercent } = form.watch();

  return (
    <>
      <LinesField form={form} />
      <FieldRow>
        <NumberField {...field('taxPercent')} kind="percent" label={t('lines.taxField')} />
        <DocumentLanguageField {...field('language')} label={t('language')} />
      </FieldRow>
      <Totals priced={typedSums(lines, taxPercent, useAmounts())} />
      <TextAreaField {...field('note')} rows={2} label={t('draft.note')} hint={t('draft.noteHint')} />
    </>
  );
}

import { csvSeparators, day } from '@brace/contract';
import {
  Button,
  ButtonAnchor,
  Dialog,
  downloadLink,
  FieldRow,
  fileUrl,
  Icon,
  SelectField,
  TextField,
} from '@brace/shared-ui';
import { useLanguage, useTranslation } from '@brace/shared-ui/runtime';
import { Download } from 'lucide';
import { useState } from 'react';
import { useForm } from 'react-hook-form';
import { useAgencyDay, WithAgencyDay } from '../office/agency-day.tsx';

interface ExportDialogProps {
  title: string;
  text: string;
  lists: ('invoices' | 'payments' | 'time')[];
  onClosed: () => void;
}

/** Asks for the separator, since Excel takes it from the computer's region, which no page can read. */
function ExportDialog({ title, text, lists, onClosed }: ExportDialogProps) {
  const { t } = useTranslation();
  const language = useLanguage();
  const today = useAgencyDay()();
  const { register, watch } = useForm<{ from: string; to: string; separator: (typeof csvSeparators)[number] }>({
    defaultValues: { from: `${today.slice(0, 4)}-01-01`, to: today, separator: 'comma' },
  });
  const { from, to, separator } = watch();
  const range = { from: from || undefined, to: to || undefined };

  function problemOf(value: string) {
    return value === '' || day.safeParse(value).success ? undefined : 'invalidDay';
  }
  const errors = { from: problemOf(from), to: to && to < from ? 'endsBeforeStart' : problemOf(to) };

  return (
    <Dialog title={title} holdsInput onClosed={onClosed}>
      <p>{text}</p>
      <FieldRow>
        <TextField {...register('from')} type="date" label={t('export.from')} error={errors.from} />
        <TextField {...register('to')} type="date" label={t('export.to')} error={errors.to} />
      </FieldRow>
      <SelectField {...register('separator')} label={t('export.separator')}>
        {csvSeparators.map((each) => (
          <option key={each} value={each}>
            {t(`ui.records.separators.${each}`)}
          </option>
        ))}
      </SelectField>
      {!errors.from &&
        !errors.to &&
        lists.map((list) => (
          <ButtonAnchor
            key={list}
            variant="secondary"
            {...downloadLink(fileUrl(`/api/staff/exports/${list}.csv`, { query: { ...range, separator, language } }))}
          >
            <Icon icon={Download} size={18} />
            {t(`export.${list}`)}
          </ButtonAnchor>
        ))}
    </Dialog>
  );
}

export function ExportButton(dialog: Omit<ExportDialogProps, 'onClosed'>) {
  const { t } = useTranslation();
  const [isAsking, setIsAsking] = useState(false);

  return (
    <>
      <Button variant="secondary" onClick={() => setIsAsking(true)}>
        {t('export.button')}
      </Button>
      <WithAgencyDay>{isAsking && <ExportDialog {...dialog} onClosed={() => setIsAsking(false)} />}</WithAgencyDay>
    </>
  );
}

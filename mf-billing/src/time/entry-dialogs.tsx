import { minutesAsTyped, type StaffTimeEntry } from '@brace/contract';
import { joinFacts, UserText, write } from '@brace/shared-ui';
import { FormDialog, QuestionDialog, usePolledData } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { useAmounts } from '../amounts/use-amounts.ts';
import { TimeFields, useTimeForm } from './time-fields.tsx';

interface EntryDialogProps {
  entry: StaffTimeEntry;
  onClosed: () => void;
}

export const correctionFormName = ({ id }: StaffTimeEntry) => `mf-billing.correct.${id}`;

export function CorrectDialog({ entry, onClosed }: EntryDialogProps) {
  const { t } = useTranslation();
  const { time } = useAmounts();
  const { id, minutes, note, cover, workedOn, invoice, clientId, retainerNumber } = entry;
  const retainers = usePolledData('/api/staff/retainers', { query: { clientId } }).data ?? [];
  const typed = useTimeForm({ minutes: minutesAsTyped(minutes), note, cover, workedOn });

  return (
    <FormDialog
      name={correctionFormName(entry)}
      title={t('time.correctTitle')}
      saveLabel={t('time.save')}
      form={typed.form}
      current={{ version: entry.version, summary: t('time.now', { entry: joinFacts([time(minutes), note]) }) }}
      save={({ values, changed, version }, call) => {
        const body = { ...changed, retainerNumber: values.retainerNumber, version };
        return write('PATCH /api/staff/time/:id', { params: { id }, body }, call);
      }}
      onClosed={onClosed}
    >
      {invoice && <p>{t('time.draftFollows')}</p>}
      <TimeFields {...typed} retainers={retainers} usualRetainer={retainerNumber} />
    </FormDialog>
  );
}

export function RemoveDialog({ entry: { id, minutes, note, invoice }, onClosed }: EntryDialogProps) {
  const { t } = useTranslation();
  const { time } = useAmounts();

  return (
    <QuestionDialog
      title={t('time.removeQuestion', { time: time(minutes) })}
      confirmLabel={t('time.remove')}
      onConfirm={(call) => write('DELETE /api/staff/time/:id', { params: { id } }, call)}
      onClosed={onClosed}
    >
      <UserText>{note}</UserText>
      {invoice && <p>{t('time.draftFollows')}</p>}
    </QuestionDialog>
  );
}

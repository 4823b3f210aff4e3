import { type Finding, findingChange } from '@brace/contract';
import { FieldRow, multipart, SelectField, TextAreaField, TextField, write } from '@brace/shared-ui';
import { FormDialog, useTypedForm } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import * as z from 'zod/mini';

const verdict = z.object({
  state: z.enum(['fixed', 'open'], 'required'),
  note: findingChange.shape.note,
  checkedOn: findingChange.shape.checkedOn,
});

export const verdictFormName = ({ id }: Finding) => `mf-security.verdict.${id}`;

export function VerdictDialog({ finding, onClosed }: { finding: Finding; onClosed: () => void }) {
  const { t } = useTranslation();
  const { id } = finding;
  const { form, field } = useTypedForm(verdict, { state: '', note: '', checkedOn: '' }, (typed) => ({
    ...typed,
    checkedOn: typed.checkedOn || undefined,
  }));

  return (
    <FormDialog
      name={verdictFormName(finding)}
      title={t('verdict.label')}
      saveLabel={t('verdict.save')}
      form={form}
      current={{ version: finding.version }}
      save={({ values, version }, call) =>
        write('PATCH /api/staff/findings/:id', { params: { id }, body: multipart({ ...values, version }, []) }, call)
      }
      onClosed={onClosed}
    >
      <FieldRow>
        <SelectField {...field('state')} required label={t('verdict.field')}>
          <option value="">{t('choose')}</option>
          <option value="fixed">{t('states.fixed')}</option>
          <option value="open">{t('verdict.notFixed')}</option>
        </SelectField>
        <TextField {...field('checkedOn')} type="date" label={t('verdict.day')} hint={t('verdict.dayHint')} />
      </FieldRow>
      <TextAreaField {...field('note')} rows={3} label={t('verdict.note')} hint={t('verdict.noteHint')} />
    </FormDialog>
  );
}

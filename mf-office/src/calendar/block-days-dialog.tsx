import { dayRange } from '@brace/contract';
import { agencyDay, FieldRow, SelectField, TextField, useQueryParams, useServerClock, write } from '@brace/shared-ui';
import { FormDialog } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import * as z from 'zod/mini';

export const blockFormName = 'mf-office.blockDays';

const marks = ['blocked', 'free'] as const;
const markedDays = z.safeExtend(dayRange, { mark: z.enum(marks) });

export function BlockDaysDialog({ onClosed }: { onClosed: () => void }) {
  const { t } = useTranslation();
  const [, changeQuery] = useQueryParams();
  const today = agencyDay(useServerClock().now);
  const form = useForm({
    resolver: zodResolver(markedDays),
    defaultValues: { firstDay: today, lastDay: today, mark: 'blocked' as const },
  });
  const { errors } = form.formState;

  function field(name: 'firstDay' | 'lastDay') {
    return { ...form.register(name), label: t(`calendar.${name}`), error: errors[name]?.message };
  }

  return (
    <FormDialog
      name={blockFormName}
      title={t('calendar.blockDays')}
      saveLabel={t('editing.save')}
      form={form}
      save={({ values: { mark, ...days } }, call) =>
        write('PATCH /api/staff/calendar/days', { body: { ...days, isBlocked: mark === 'blocked' } }, call)
      }
      onSaved={(_answer, { firstDay }) => changeQuery({ week: firstDay })}
      onClosed={onClosed}
    >
      <FieldRow>
        <TextField {...field('firstDay')} type="date" min={today} required />
        <TextField {...field('lastDay')} type="date" min={today} required />
      </FieldRow>
      <SelectField {...form.register('mark')} label={t('calendar.theseDays')}>
        {marks.map((mark) => (
          <option key={mark} value={mark}>
            {t(`calendar.${mark}`)}
          </option>
        ))}
      </SelectField>
    </FormDialog>
  );
}

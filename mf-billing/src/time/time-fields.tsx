import { covers, maxMinutes, parseTypedMinutes, type Retainer, timeFields } from '@brace/contract';
import { FieldRow, joinFacts, SelectField, TextField } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';
import { useAmounts } from '../amounts/use-amounts.ts';
import { useTypedForm } from '../sending/use-typed-form.ts';

interface TypedTime {
  minutes: string;
  note: string;
  /** A cover. Where several retainers could pay, also the order number of one. */
  cover: string;
  workedOn: string;
}

export function useTimeForm(defaults: TypedTime) {
  return useTypedForm(timeFields, defaults, ({ minutes, cover, ...typed }) => ({
    ...typed,
    minutes: minutes.trim() === '' ? undefined : (parseTypedMinutes(minutes) ?? Number.NaN),
    ...(covers.some((each) => each === cover) ? { cover } : { cover: 'retainer', retainerNumber: cover }),
  }));
}

interface TimeFieldsProps extends ReturnType<typeof useTimeForm> {
  /** To choose between, in place of the one cover `retainer`. */
  retainers?: Retainer[];
  isReadOnly?: boolean;
}

export function TimeFields({ form, field, retainers, isReadOnly }: TimeFieldsProps) {
  const { t } = useTranslation();
  const { time } = useAmounts();
  const { error, ...minutesField } = field('minutes');
  const minutes = parseTypedMinutes(form.watch('minutes'));

  const options = covers.flatMap((cover): { value: string; label: string }[] => {
    const label = t(`time.covers.${cover}`);
    if (cover !== 'retainer' || !retainers) return [{ value: cover, label }];
    return retainers.map(({ orderNumber, project }) => ({
      value: orderNumber,
      label: joinFacts([label, orderNumber, project]),
    }));
  });
  const unclear = minutes === undefined ? t('time.unclear') : t('time.outOfRange', { time: time(maxMinutes) });

  return (
    <>
      <TextField
        {...minutesField}
        required
        readOnly={isReadOnly}
        autoComplete="off"
        autoCapitalize="none"
        label={t('time.fields.minutes')}
        hint={minutes ? t('office.readAs', { amount: time(minutes) }) : t('time.examples')}
        error={error === 'invalid' ? unclear : error}
      />
      <TextField
        {...field('note')}
        required
        readOnly={isReadOnly}
        label={t('time.fields.note')}
        hint={t('time.noteHint')}
      />
      <FieldRow>
        <SelectField {...field('cover')} label={t('time.fields.cover')}>
          {options.map(({ value, label }) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </SelectField>
        <TextField {...field('workedOn')} required type="date" label={t('time.fields.workedOn')} />
      </FieldRow>
    </>
  );
}

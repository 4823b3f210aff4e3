import { covers, maxMinutes, parseTypedMinutes, type Retainer, timeFields } from '@brace/contract';
import { FieldRow, joinFacts, SelectField, TextField } from '@brace/shared-ui';
import { useTypedForm } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { useAmounts } from '../amounts/use-amounts.ts';

interface TypedTime {
  minutes: string;
  note: string;
  /** A cover, the order number of a retainer, or nothing. */
  cover: string;
  workedOn: string;
}

function payerOf(choice: string) {
  if (choice === '') return {};
  return covers.some((cover) => cover === choice) ? { cover: choice } : { cover: 'retainer', retainerNumber: choice };
}

export function useTimeForm(defaults: TypedTime) {
  return useTypedForm(timeFields, defaults, ({ minutes, cover, ...typed }) => ({
    ...typed,
    minutes: minutes.trim() === '' ? undefined : (parseTypedMinutes(minutes) ?? Number.NaN),
    ...payerOf(cover),
  }));
}

/** Where several retainers could pay, each has an option. The plain `retainer` stands for the usual one. */
function useCoverOptions(retainers: Retainer[], usualRetainer?: string | null) {
  const { t } = useTranslation();

  return covers.flatMap((cover): { value: string; label: string }[] => {
    const plain = { value: cover, label: t(`time.covers.${cover}`) };
    if (cover !== 'retainer' || retainers.length < 2) return [plain];

    const named = retainers.map(({ orderNumber, project }) => ({
      value: orderNumber === usualRetainer ? cover : orderNumber,
      label: joinFacts([plain.label, orderNumber, project]),
    }));
    const isUsualMissing = usualRetainer && named.every(({ value }) => value !== cover);
    return isUsualMissing ? [plain, ...named] : named;
  });
}

interface TimeFieldsProps extends ReturnType<typeof useTimeForm> {
  retainers: Retainer[];
  usualRetainer?: string | null;
  /** Names the first option, which leaves the cover to the server. */
  proposal?: string;
  isReadOnly?: boolean;
}

export function TimeFields({ form, field, retainers, usualRetainer, proposal, isReadOnly }: TimeFieldsProps) {
  const { t } = useTranslation();
  const { time } = useAmounts();
  const { error, ...minutesField } = field('minutes');
  const minutes = parseTypedMinutes(form.watch('minutes'));

  const coverOptions = useCoverOptions(retainers, usualRetainer);
  const options = proposal === undefined ? coverOptions : [{ value: '', label: proposal }, ...coverOptions];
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

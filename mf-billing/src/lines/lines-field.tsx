import { newLine } from '@brace/contract';
import { Alert, Button, FormActions, Icon, Muted, TextAreaField } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';
import { Plus } from 'lucide';
import { useEffect, useImperativeHandle, useRef, useState } from 'react';
import { type Path, type UseFormReturn, useController } from 'react-hook-form';
import { NumberField } from '../amounts/number-field.tsx';
import { useAmounts } from '../amounts/use-amounts.ts';
import styles from './lines.module.css';
import { emptyLine, isUnused, readLine, type TypedLine, typedLinesIn } from './typed-lines.ts';

interface LineProps {
  line: TypedLine;
  number: number;
  isChecked: boolean;
  onChange: (line: TypedLine) => void;
  onRemove?: () => void;
}

function Line({ line, number, isChecked, onChange, onRemove }: LineProps) {
  const { t } = useTranslation();
  const issues = newLine.safeParse(readLine(line, useAmounts())).error?.issues ?? [];

  function field(name: keyof TypedLine) {
    return {
      value: line[name],
      onChange: ({ target }: { target: { value: string } }) => onChange({ ...line, [name]: target.value }),
      error: isChecked ? issues.find(({ path }) => path[0] === name)?.message : undefined,
    };
  }

  return (
    <fieldset className={styles.line} aria-label={t('lines.line', { number })}>
      <TextAreaField {...field('description')} label={t('lines.description')} rows={1} />
      <NumberField {...field('quantity')} kind="quantity" label={t('lines.quantity')} />
      {/* A phone's decimal keys have no minus, which a discount needs. */}
      <NumberField {...field('unitCents')} kind="amount" inputMode="text" label={t('lines.unitPriceField')} />
      {onRemove && (
        <Button variant="quiet" className={styles.remove} onClick={onRemove}>
          {t('lines.remove')}
        </Button>
      )}
    </fieldset>
  );
}

/** The problems of the whole list. Those of one line stand at its fields. */
const listProblems = ['invalidSum', 'tooManyLines'] as const;

export function LinesField<Typed extends { lines: string }, Sent>({
  form,
}: {
  form: UseFormReturn<Typed, unknown, Sent>;
}) {
  const { t } = useTranslation();
  const { field, fieldState } = useController({ control: form.control, name: 'lines' as Path<Typed> });
  const editor = useRef<HTMLDivElement>(null);
  const lines = typedLinesIn(field.value);
  const listProblem = listProblems.find((problem) => problem === fieldState.error?.message);
  const isEmpty = lines.every(isUnused);

  const find = (selector: string) => editor.current?.querySelector<HTMLElement>(selector);
  useImperativeHandle(field.ref, () => ({ focus: () => (find('[aria-invalid]') ?? find('textarea'))?.focus() }));

  const [focused, setFocused] = useState<{ position: number }>();
  useEffect(() => {
    if (focused) editor.current?.querySelectorAll('textarea')[focused.position]?.focus();
  }, [focused]);

  function change(changed: TypedLine[], focusedPosition?: number) {
    field.onChange(JSON.stringify(changed));
    if (focusedPosition !== undefined) setFocused({ position: focusedPosition });
  }

  return (
    <div ref={editor} className={styles.editor}>
      {[...lines.entries()].map(([position, line]) => (
        <Line
          key={position}
          line={line}
          number={position + 1}
          isChecked={fieldState.invalid && (isEmpty ? position === 0 : !isUnused(line))}
          onChange={(changed) => change(lines.with(position, changed))}
          onRemove={
            lines.length > 1 ? () => change(lines.toSpliced(position, 1), Math.max(0, position - 1)) : undefined
          }
        />
      ))}
      {listProblem && <Alert tone="error">{t(`ui.problems.${listProblem}`)}</Alert>}
      <FormActions>
        <Button variant="secondary" onClick={() => change([...lines, emptyLine], lines.length)}>
          <Icon icon={Plus} size={18} />
          {t('lines.add')}
        </Button>
      </FormActions>
      <Muted>{t('lines.discountHint')}</Muted>
    </div>
  );
}

import { newStep } from '@brace/contract';
import { FormDialog } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import { TitledTextFields } from '../editing/titled-text-fields.tsx';
import { addStep, changeStep } from './step-calls.ts';
import type { Step } from './step-row.tsx';

export const stepFormName = (orderNumber: string, step?: Step) =>
  `mf-office.orders/${orderNumber}/steps/${step?.id ?? 'new'}`;

interface StepDialogProps {
  orderNumber: string;
  step?: Step;
  onClosed: () => void;
}

/** Edits the step or, without one, adds a step at the end of the board. */
export function StepDialog({ orderNumber, step, onClosed }: StepDialogProps) {
  const { t } = useTranslation();
  const { title = '', description = '' } = step ?? {};
  const form = useForm({ resolver: zodResolver(newStep), defaultValues: { title, description } });
  const summary = t('editing.now', { value: [title, description].filter(Boolean).join(' · ') });

  return (
    <FormDialog
      name={stepFormName(orderNumber, step)}
      title={t(step ? 'board.edit' : 'board.add')}
      saveLabel={t('editing.save')}
      form={form}
      current={step && { version: step.version, summary }}
      save={({ values, changed, version }, call) =>
        step ? changeStep(orderNumber, step, { ...changed, version }, call) : addStep(orderNumber, values, call)
      }
      onClosed={onClosed}
    >
      <TitledTextFields
        register={form.register}
        errors={form.formState.errors}
        hints={{ description: t('board.hint') }}
      />
    </FormDialog>
  );
}

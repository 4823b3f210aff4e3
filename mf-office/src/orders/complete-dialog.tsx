import { type OrderChange, type StaffOrderDetail, unfinishedStepChoices } from '@brace/contract';
import { type Call, joinFacts, SelectField } from '@brace/shared-ui';
import { FormDialog } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { useForm } from 'react-hook-form';

interface CompleteDialogProps {
  name: string;
  order: StaffOrderDetail;
  current: { version: number; summary: string };
  onSave: (change: OrderChange, call: Call) => Promise<unknown>;
  onClosed: () => void;
}

/** Unless the founder says so, the board does not claim work that was not done, such as a re-test. */
export function CompleteDialog({ order, onSave, ...dialog }: CompleteDialogProps) {
  const { t } = useTranslation();
  const form = useForm<Pick<OrderChange, 'unfinishedSteps'>>({ defaultValues: { unfinishedSteps: 'keep' } });
  const unfinished = order.progress.filter(({ completed }) => !completed).map(({ title }) => title);

  return (
    <FormDialog
      {...dialog}
      title={t('orders.complete.question', { orderNumber: order.orderNumber })}
      saveLabel={t('orders.complete.label')}
      form={form}
      save={({ values, version }, call) => onSave({ ...values, status: 'completed', version }, call)}
    >
      <p>{t(order.category === 'support' ? 'orders.complete.endsRetainer' : 'orders.complete.accepts')}</p>
      <p>{t('orders.complete.text')}</p>
      {unfinished.length > 0 && (
        <SelectField
          {...form.register('unfinishedSteps')}
          label={t('orders.complete.unfinished')}
          hint={joinFacts(unfinished)}
        >
          {unfinishedStepChoices.map((choice) => (
            <option key={choice} value={choice}>
              {t(`orders.complete.choices.${choice}`)}
            </option>
          ))}
        </SelectField>
      )}
    </FormDialog>
  );
}

import { type Invoice, newCredit, newPayment, newRefund, type Transfer } from '@brace/contract';
import {
  Alert,
  Checkbox,
  FieldRow,
  SelectField,
  TextAreaField,
  TextField,
  type TextFieldProps,
  useDayFormat,
  write,
} from '@brace/shared-ui';
import { FormDialog, QuestionDialog, useTypedForm } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { useForm } from 'react-hook-form';
import { NumberField } from '../amounts/number-field.tsx';
import { useAmounts } from '../amounts/use-amounts.ts';
import { useAgencyDay } from '../office/agency-day.tsx';
import { type InvoiceDialogProps, useCurrent } from './draft-dialogs.tsx';

/** Its hint says how the typed amount is read. */
function AmountField({ typed, ...field }: Omit<TextFieldProps, 'label'> & { typed: string }) {
  const { t } = useTranslation();
  const { readCents, money } = useAmounts();
  const cents = readCents(typed);

  return (
    <NumberField
      {...field}
      required
      kind="amount"
      label={t('office.amount')}
      hint={cents ? t('office.readAs', { amount: money(cents) }) : undefined}
    />
  );
}

export function PaymentDialog({ invoice, ...dialog }: InvoiceDialogProps) {
  const { t } = useTranslation();
  const { centsAsTyped, readCents, money } = useAmounts();
  const owed = Math.max(0, invoice.balanceCents);
  const defaults = { amountCents: owed ? centsAsTyped(owed) : '', paidOn: useAgencyDay()(), note: '' };
  const { form, field } = useTypedForm(newPayment, defaults, (typed) => ({
    ...typed,
    amountCents: readCents(typed.amountCents),
  }));
  const tooMuch = (readCents(form.watch('amountCents')) ?? 0) - owed;

  return (
    <FormDialog
      {...dialog}
      title={t('payment.record')}
      saveLabel={t('payment.record')}
      form={form}
      current={useCurrent(invoice)}
      save={({ values, version }, call) =>
        write(
          'POST /api/staff/invoices/:id/payments',
          { params: { id: invoice.id }, body: { ...values, version } },
          call,
        )
      }
    >
      <FieldRow>
        <AmountField {...field('amountCents')} typed={form.watch('amountCents')} />
        <TextField
          {...field('paidOn')}
          required
          type="date"
          label={t('payment.paidOn')}
          hint={t('payment.paidOnHint')}
        />
      </FieldRow>
      {tooMuch > 0 && <Alert tone="info">{t('payment.tooMuch', { amount: money(tooMuch) })}</Alert>}
      <TextField {...field('note')} label={t('payment.note')} hint={t('payment.noteHint')} />
    </FormDialog>
  );
}

export function RefundDialog({ invoice, ...dialog }: InvoiceDialogProps) {
  const { t } = useTranslation();
  const { centsAsTyped, readCents, money } = useAmounts();
  const { day } = useDayFormat();
  const owedBack = Math.max(0, -invoice.balanceCents);
  const refundable = invoice.canPayOnline ? invoice.transfers.filter(({ refundableCents }) => refundableCents > 0) : [];
  const defaults = {
    amountCents: centsAsTyped(owedBack),
    paymentId: refundable.at(-1)?.id ?? '',
    paidOn: useAgencyDay()(),
    note: '',
  };
  const { form, field } = useTypedForm(newRefund, defaults, ({ amountCents, paymentId, paidOn, note }) => ({
    amountCents: readCents(amountCents),
    note,
    ...(paymentId ? { paymentId } : { paidOn }),
  }));
  const isByStripe = form.watch('paymentId') !== '';

  return (
    <FormDialog
      {...dialog}
      title={t('refund.label')}
      saveLabel={t(isByStripe ? 'refund.send' : 'refund.record')}
      form={form}
      current={useCurrent(invoice)}
      save={({ values, version }, call) =>
        write(
          'POST /api/staff/invoices/:id/refunds',
          { params: { id: invoice.id }, body: { ...values, version } },
          call,
        )
      }
    >
      <p>{t('refund.text', { amount: money(owedBack) })}</p>
      {refundable.length > 0 && (
        <SelectField {...field('paymentId')} label={t('refund.way')}>
          {refundable.map(({ id, paidOn, refundableCents }) => (
            <option key={id} value={id}>
              {t('refund.byStripe', { day: day(paidOn), amount: money(refundableCents) })}
            </option>
          ))}
          <option value="">{t('refund.byHand')}</option>
        </SelectField>
      )}
      <FieldRow>
        <AmountField {...field('amountCents')} typed={form.watch('amountCents')} />
        {!isByStripe && <TextField {...field('paidOn')} required type="date" label={t('refund.paidOn')} />}
      </FieldRow>
      <TextField {...field('note')} label={t('payment.note')} hint={t('payment.noteHint')} />
    </FormDialog>
  );
}

export function CreditDialog({ invoice, ...dialog }: InvoiceDialogProps) {
  const { t } = useTranslation();
  const { centsAsTyped, readCents, money } = useAmounts();
  const uncredited = invoice.totalCents - invoice.creditedCents;
  const defaults = { amountCents: centsAsTyped(uncredited), reason: '' };
  const { form, field } = useTypedForm(newCredit, defaults, (typed) => ({
    ...typed,
    amountCents: readCents(typed.amountCents),
  }));

  return (
    <FormDialog
      {...dialog}
      title={t('credit.label')}
      saveLabel={t('credit.issue')}
      form={form}
      current={useCurrent(invoice)}
      save={({ values, version }, call) =>
        write(
          'POST /api/staff/invoices/:id/credits',
          { params: { id: invoice.id }, body: { ...values, version } },
          call,
        )
      }
    >
      <p>{t('credit.text', { amount: money(uncredited) })}</p>
      <AmountField {...field('amountCents')} typed={form.watch('amountCents')} />
      <TextAreaField {...field('reason')} required rows={3} label={t('credit.reason')} hint={t('credit.reasonHint')} />
    </FormDialog>
  );
}

export function unpaidFeeCents({ lateFeeCents, balanceCents }: Invoice): number {
  return Math.max(0, Math.min(lateFeeCents, balanceCents));
}

export function WaiveDialog({ invoice, ...dialog }: InvoiceDialogProps) {
  const { t } = useTranslation();
  const { money } = useAmounts();
  const unpaid = unpaidFeeCents(invoice);
  const form = useForm({ defaultValues: { stopsFurtherFees: unpaid === 0 } });

  return (
    <FormDialog
      {...dialog}
      title={t('waive.label')}
      saveLabel={t('waive.label')}
      form={form}
      current={useCurrent(invoice)}
      save={({ values, version }, call) =>
        write('POST /api/staff/invoices/:id/waive', { params: { id: invoice.id }, body: { ...values, version } }, call)
      }
    >
      <p>{unpaid > 0 ? t('waive.text', { amount: money(unpaid) }) : t('waive.noneYet')}</p>
      {invoice.nextLateFee && <Checkbox {...form.register('stopsFurtherFees')} label={t('waive.further')} />}
    </FormDialog>
  );
}

export function ReverseDialog({
  transfer: { id, kind, amountCents },
  onClosed,
}: {
  transfer: Transfer;
  onClosed: () => void;
}) {
  const { t } = useTranslation();

  return (
    <QuestionDialog
      title={t(`reverse.${kind}`, { amount: useAmounts().money(amountCents) })}
      confirmLabel={t('reverse.label')}
      onConfirm={(call) => write('POST /api/staff/transfers/:id/reverse', { params: { id } }, call)}
      onClosed={onClosed}
    >
      <p>{t('reverse.text')}</p>
    </QuestionDialog>
  );
}

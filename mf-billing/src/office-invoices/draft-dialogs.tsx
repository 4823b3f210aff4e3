import { type Invoice, isForTime, paymentDays } from '@brace/contract';
import { Alert, write } from '@brace/shared-ui';
import { FormDialog, QuestionDialog, useLeaveRecord } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { useAmounts } from '../amounts/use-amounts.ts';
import { DraftFields, useDraftForm } from './draft-fields.tsx';

export interface InvoiceDialogProps {
  invoice: Invoice;
  /** For the form's draft. */
  name: string;
  onClosed: () => void;
}

/** The invoice as it is now, for a form that finds that somebody else has changed it. */
export function useCurrent({ version, balanceCents }: Invoice) {
  const { t } = useTranslation();
  return { version, summary: t('office.balanceNow', { amount: useAmounts().money(balanceCents) }) };
}

export function EditDraftDialog({ invoice, ...dialog }: InvoiceDialogProps) {
  const { t } = useTranslation();
  const draft = useDraftForm(invoice);

  return (
    <FormDialog
      {...dialog}
      wide
      title={t('draft.edit')}
      saveLabel={t('draft.save')}
      form={draft.form}
      current={useCurrent(invoice)}
      save={({ changed, version }, call) =>
        write('PATCH /api/staff/invoices/:id', { params: { id: invoice.id }, body: { ...changed, version } }, call)
      }
    >
      <DraftFields {...draft} />
    </FormDialog>
  );
}

export function IssueDialog({ invoice, onClosed }: InvoiceDialogProps) {
  const { t } = useTranslation();
  const { money } = useAmounts();
  const { id, version, recipient, totalCents, paymentInstructions, canPayOnline } = invoice;

  return (
    <QuestionDialog
      title={t('draft.issueQuestion', { amount: money(totalCents), name: recipient.name })}
      confirmLabel={t('draft.issue')}
      variant="primary"
      version={version}
      onConfirm={(call, seen) =>
        write('POST /api/staff/invoices/:id/issue', { params: { id }, body: { version: seen } }, call)
      }
      onClosed={onClosed}
    >
      <p>{t('draft.issueText', { days: paymentDays })}</p>
      {!recipient.address && <Alert tone="info">{t('draft.noAddress')}</Alert>}
      {!paymentInstructions && !canPayOnline && <Alert tone="info">{t('draft.noWayToPay')}</Alert>}
    </QuestionDialog>
  );
}

export function DiscardDialog({ invoice, onClosed }: InvoiceDialogProps) {
  const { t } = useTranslation();
  const leave = useLeaveRecord();
  const { id } = invoice;

  return (
    <QuestionDialog
      title={t('draft.discardQuestion')}
      confirmLabel={t('draft.discard')}
      onConfirm={(call) =>
        write('DELETE /api/staff/invoices/:id', { params: { id } }, call).then(() => leave('/office/money'))
      }
      onClosed={onClosed}
    >
      <p>{t('draft.discardText')}</p>
      {isForTime(invoice) && <Alert tone="info">{t('draft.discardsTime')}</Alert>}
    </QuestionDialog>
  );
}

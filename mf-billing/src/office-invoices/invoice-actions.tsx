import type { Invoice } from '@brace/contract';
import { Button, FormActions, hasDraft } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';
import { useState } from 'react';
import { WithAgencyDay } from '../office/agency-day.tsx';
import { DiscardDialog, EditDraftDialog, IssueDialog } from './draft-dialogs.tsx';
import { CreditDialog, PaymentDialog, RefundDialog, unpaidFeeCents, WaiveDialog } from './ledger-dialogs.tsx';

const actions = {
  discard: { label: 'draft.discard', Dialog: DiscardDialog },
  edit: { label: 'draft.edit', Dialog: EditDraftDialog },
  issue: { label: 'draft.issue', Dialog: IssueDialog },
  credit: { label: 'credit.label', Dialog: CreditDialog },
  waive: { label: 'waive.label', Dialog: WaiveDialog },
  pay: { label: 'payment.record', Dialog: PaymentDialog },
  refund: { label: 'refund.label', Dialog: RefundDialog },
} as const;

type Action = keyof typeof actions;

function actionsOf(invoice: Invoice): Action[] {
  const { status, totalCents, creditedCents, balanceCents, nextLateFee, daysUntilDue } = invoice;
  if (status === 'draft') return ['discard', 'edit', 'issue'];

  const possible: Action[] = [];
  if (creditedCents < totalCents) possible.push('credit');
  if (unpaidFeeCents(invoice) > 0 || (nextLateFee && (daysUntilDue ?? 0) < 0)) possible.push('waive');
  possible.push('pay');
  if (balanceCents < 0) possible.push('refund');
  return possible;
}

function isMain(action: Action, { status }: Invoice): boolean {
  return action === 'issue' || action === 'refund' || (action === 'pay' && status === 'open');
}

export function InvoiceActions({ invoice }: { invoice: Invoice }) {
  const { t } = useTranslation();
  const formName = (action: Action) => `mf-billing.${action}.${invoice.id}`;
  const [asked, setAsked] = useState(() => actionsOf(invoice).find((action) => hasDraft(formName(action))));
  const Asked = asked && actions[asked].Dialog;

  return (
    <FormActions>
      {actionsOf(invoice).map((action) => (
        <Button
          key={action}
          variant={isMain(action, invoice) ? 'primary' : 'secondary'}
          onClick={() => setAsked(action)}
        >
          {t(actions[action].label)}
        </Button>
      ))}
      {/* It outlasts its button, to say so when the invoice has changed in the meantime. */}
      <WithAgencyDay>
        {Asked && <Asked invoice={invoice} name={formName(asked)} onClosed={() => setAsked(undefined)} />}
      </WithAgencyDay>
    </FormActions>
  );
}

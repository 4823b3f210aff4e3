import { type Invoice, isForTime, locales, type Transfer } from '@brace/contract';
import {
  Button,
  Card,
  Columns,
  Facts,
  fileUrl,
  Heading,
  joinFacts,
  Muted,
  Stack,
  useDayFormat,
} from '@brace/shared-ui';
import { LoadedRecord, useRecord } from '@brace/shared-ui/records';
import { useParams, useTranslation } from '@brace/shared-ui/runtime';
import { useState } from 'react';
import { BigAmount } from '../amounts/figures.tsx';
import { useAmounts } from '../amounts/use-amounts.ts';
import { PdfButton } from '../documents/document-parts.tsx';
import { InvoiceDocument } from '../documents/invoice-document.tsx';
import { InvoiceLedger } from '../documents/invoice-ledger.tsx';
import { InvoiceBadge, useInvoiceName } from '../documents/statuses.tsx';
import { HistoryCard } from '../office/history-card.tsx';
import { BackToMoney, ClientLink } from '../office/links.tsx';
import { InvoiceActions } from './invoice-actions.tsx';
import { ReverseDialog } from './ledger-dialogs.tsx';

function Overview({ invoice }: { invoice: Invoice }) {
  const { t } = useTranslation();
  const { money } = useAmounts();
  const { day } = useDayFormat();
  const { id, status, clientId, recipient, language, balanceCents, nextLateFee } = invoice;
  const isDraft = status === 'draft';
  const owed = balanceCents < 0 ? 'statuses.owedBack' : 'ledger.balance';

  return (
    <Card title={t(isDraft ? 'lines.total' : owed)}>
      <Stack>
        <BigAmount cents={Math.abs(balanceCents)} />
        <Facts
          facts={[
            { name: t('office.client'), value: <ClientLink clientId={clientId} name={recipient.name} /> },
            { name: t('language'), value: locales[language].name },
            {
              name: t('office.nextFee'),
              value: nextLateFee && joinFacts([money(nextLateFee.amountCents), day(nextLateFee.chargedOn)]),
            },
          ]}
        />
        {isDraft && isForTime(invoice) && <Muted>{t('draft.followsTime')}</Muted>}
        <PdfButton
          url={fileUrl('/api/staff/invoices/:id/pdf', { params: { id } })}
          label={isDraft ? t('draft.preview') : undefined}
        />
      </Stack>
    </Card>
  );
}

function OfficeInvoice({ invoice }: { invoice: Invoice }) {
  const { t } = useTranslation();
  const nameOf = useInvoiceName();
  const [reversed, setReversed] = useState<Transfer>();

  const reverseButton = (transfer: Transfer) =>
    transfer.method === 'manual' &&
    transfer.state === 'done' && (
      <Button variant="quiet" onClick={() => setReversed(transfer)}>
        {t('reverse.label')}
      </Button>
    );

  return (
    <>
      <Heading
        title={nameOf(invoice)}
        subtitle={invoice.subject}
        badge={<InvoiceBadge invoice={invoice} />}
        action={<InvoiceActions invoice={invoice} />}
      />
      <Columns>
        <Stack>
          <InvoiceLedger invoice={invoice} actionOn={reverseButton} />
          <InvoiceDocument invoice={invoice} side="staff" />
        </Stack>
        <Stack>
          <Overview invoice={invoice} />
          <HistoryCard subjectId={invoice.id} />
        </Stack>
      </Columns>
      {reversed && <ReverseDialog transfer={reversed} onClosed={() => setReversed(undefined)} />}
    </>
  );
}

export default function InvoicePage() {
  const { t } = useTranslation();
  const { id = '' } = useParams();

  return (
    <>
      <BackToMoney />
      <LoadedRecord
        query={useRecord('/api/staff/invoices/:id', { params: { id } })}
        header={<Heading title={t('invoice.kinds.other')} />}
      >
        {(invoice) => <OfficeInvoice key={invoice.id} invoice={invoice} />}
      </LoadedRecord>
    </>
  );
}

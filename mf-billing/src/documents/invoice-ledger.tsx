import type { CreditNote, Invoice, Transfer } from '@brace/contract';
import { Badge, ButtonAnchor, Card, downloadLink, fileUrl, Stack, useDayFormat } from '@brace/shared-ui';
import { Row } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import type { ReactNode } from 'react';
import { RowAmount, Sums } from '../amounts/figures.tsx';
import styles from '../lines/lines.module.css';

const stateColours = { pending: 'blue', failed: 'red', reversed: 'grey' } as const;

function TransferRow({ transfer, children }: { transfer: Transfer; children: ReactNode }) {
  const { t } = useTranslation();
  const { day } = useDayFormat();
  const { kind, method, state, paidOn, note, isDisputed, amountCents } = transfer;

  return (
    <Row title={t(`ledger.${kind}`)} details={[day(paidOn), method === 'stripe' && t('ledger.online'), note]}>
      {isDisputed && <Badge colour="red">{t('ledger.disputed')}</Badge>}
      {state !== 'done' && <Badge colour={stateColours[state]}>{t(`ledger.states.${state}`)}</Badge>}
      {children}
      <RowAmount cents={kind === 'payment' ? -amountCents : amountCents} />
    </Row>
  );
}

function CreditRow({ credit: { number, issuedOn, reason, amountCents } }: { credit: CreditNote }) {
  const { t } = useTranslation();
  const { day } = useDayFormat();

  return (
    <Row title={t('ledger.creditNote', { number })} details={[day(issuedOn), reason]}>
      <ButtonAnchor variant="quiet" {...downloadLink(fileUrl('/api/credit-notes/:number/pdf', { params: { number } }))}>
        {t('ledger.creditPdf', { number })}
      </ButtonAnchor>
      <RowAmount cents={-amountCents} />
    </Row>
  );
}

/** All that has moved the balance, by its day, and what is left. Nothing while nothing has. */
export function InvoiceLedger({
  invoice,
  actionOn,
}: {
  invoice: Invoice;
  actionOn?: (transfer: Transfer) => ReactNode;
}) {
  const { t } = useTranslation();
  const { day } = useDayFormat();
  const { transfers, creditNotes, lateFees, balanceCents } = invoice;

  const entries = [
    ...lateFees.map(({ chargedOn, amountCents }) => ({
      day: chargedOn,
      row: (
        <Row key={chargedOn} title={t('ledger.lateFee')} details={[day(chargedOn)]}>
          <RowAmount cents={amountCents} />
        </Row>
      ),
    })),
    ...creditNotes.map((credit) => ({ day: credit.issuedOn, row: <CreditRow key={credit.number} credit={credit} /> })),
    ...transfers.map((transfer) => ({
      day: transfer.paidOn,
      row: (
        <TransferRow key={transfer.id} transfer={transfer}>
          {actionOn?.(transfer)}
        </TransferRow>
      ),
    })),
  ].sort((first, second) => first.day.localeCompare(second.day));
  if (entries.length === 0) return null;

  const sums = [
    { label: t('ledger.invoiced'), cents: invoice.totalCents },
    { label: t('ledger.lateFees'), cents: invoice.lateFeeCents + invoice.waivedCents },
    { label: t('ledger.waived'), cents: -invoice.waivedCents },
    { label: t('ledger.credited'), cents: -invoice.creditedCents },
    { label: t('ledger.paid'), cents: -invoice.paidCents },
  ];
  const left = { label: t(balanceCents < 0 ? 'statuses.owedBack' : 'ledger.balance'), cents: Math.abs(balanceCents) };

  return (
    <Card title={t('ledger.title')}>
      <Stack>
        <ol>{entries.map(({ row }) => row)}</ol>
        <div className={styles.totals}>
          <Sums sums={sums.filter(({ cents }) => cents !== 0)} total={left} />
        </div>
      </Stack>
    </Card>
  );
}

import type { BillingSummary } from '@brace/contract';
import { Card, Heading, SkeletonRows, Stack } from '@brace/shared-ui';
import { Pages, usePagedList } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { ReceiptText } from 'lucide';
import { Figures } from '../amounts/figures.tsx';
import { InvoiceRows, OfferRows } from '../documents/rows.tsx';
import { useSummary } from './client-queries.ts';

function SummaryFigures({
  summary: { dueCents, overdueCents, owedBackCents, paidCents },
}: {
  summary: BillingSummary;
}) {
  const { t } = useTranslation();
  const figures = [
    { label: t('summary.due'), cents: dueCents },
    { label: t('summary.overdue'), cents: overdueCents, isBad: true },
    ...(owedBackCents > 0 ? [{ label: t('summary.owedBack'), cents: owedBackCents }] : []),
    { label: t('summary.paid'), cents: paidCents },
  ];
  return <Figures figures={figures} />;
}

export default function InvoicesPage() {
  const { t } = useTranslation();
  const summary = useSummary();
  const invoices = usePagedList('/api/invoices', {});
  const offers = usePagedList('/api/offers', {}, 10);

  function lists() {
    // The figures come first, so they would push the rest down as they arrive.
    if (summary.isPending)
      return (
        <Card>
          <SkeletonRows count={4} />
        </Card>
      );

    return (
      <Stack>
        {summary.data && <SummaryFigures summary={summary.data} />}
        <Card title={t('invoices.all')}>
          <Pages
            list={invoices}
            empty={{ icon: ReceiptText, title: t('invoices.empty'), hint: t('invoices.emptyHint') }}
          >
            {(rows) => <InvoiceRows side="client" invoices={rows} />}
          </Pages>
        </Card>
        <Card title={t('offers.title')}>
          <Pages list={offers} empty={{ title: t('offers.empty') }}>
            {(rows) => <OfferRows side="client" offers={rows} />}
          </Pages>
        </Card>
      </Stack>
    );
  }

  return (
    <>
      <Heading title={t('invoices.title')} subtitle={t('invoices.subtitle')} />
      {lists()}
    </>
  );
}

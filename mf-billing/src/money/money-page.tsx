import type { MoneyOverview } from '@brace/contract';
import { ButtonLink, Card, Columns, FormActions, Heading, Icon, joinFacts, Muted, Stack } from '@brace/shared-ui';
import { LoadedRecord, Row, usePolledData } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { Plus } from 'lucide';
import { clientAddress } from '../addresses.ts';
import { Figures, Sums } from '../amounts/figures.tsx';
import { useAmounts } from '../amounts/use-amounts.ts';
import { DraftDays } from './draft-days.tsx';
import { ExportButton } from './export-button.tsx';
import { MoneyLists } from './money-lists.tsx';
import { ReceivedChart } from './received-chart.tsx';

function Headlines({ overview: { outstanding, overdue, received, owedBack, retainers } }: { overview: MoneyOverview }) {
  const { t } = useTranslation();
  const { days } = useAmounts();
  const thisMonth = received.at(-1) ?? { cents: 0, count: 0 };
  const invoices = ({ count }: { count: number }) => t('money.invoiceCount', { number: count });
  const longest = overdue.count > 0 && t('money.longest', { days: days(overdue.longestDays) });
  const fourth =
    owedBack.count > 0
      ? { label: t('statuses.owedBack'), cents: owedBack.cents, detail: invoices(owedBack) }
      : {
          label: t('retainers.title'),
          cents: retainers.cents,
          detail: t('money.monthly', { number: retainers.count }),
        };

  return (
    <Figures
      figures={[
        { label: t('money.outstanding'), cents: outstanding.cents, detail: invoices(outstanding) },
        {
          label: t('summary.overdue'),
          cents: overdue.cents,
          detail: joinFacts([invoices(overdue), longest]),
          isBad: true,
        },
        {
          label: t('money.thisMonth'),
          cents: thisMonth.cents,
          detail: t('money.paymentCount', { number: thisMonth.count }),
        },
        fourth,
      ]}
    />
  );
}

function OverdueByAge({ overdueByAge }: Pick<MoneyOverview, 'overdueByAge'>) {
  const { t } = useTranslation();
  const sums = overdueByAge.map(({ fromDays, toDays, cents }) => ({
    label: toDays ? t('money.age', { from: fromDays, to: toDays }) : t('money.oldestAge', { days: fromDays - 1 }),
    cents,
  }));

  return (
    <Card title={t('money.byAge')}>
      <Sums sums={sums} />
    </Card>
  );
}

function Debtors({ clients }: Pick<MoneyOverview, 'clients'>) {
  const { t } = useTranslation();
  const { money } = useAmounts();

  return (
    <Card title={t('money.byClient')}>
      {clients.length === 0 && <Muted>{t('money.nobodyOwes')}</Muted>}
      <ol>
        {clients.map(({ companyId, clientId, name, dueCents, overdueCents, owedBackCents }) => (
          <Row
            key={companyId}
            title={name}
            to={clientAddress(clientId)}
            details={[
              dueCents > 0 && t('money.owes', { amount: money(dueCents) }),
              overdueCents > 0 && t('money.ofWhichOverdue', { amount: money(overdueCents) }),
              owedBackCents > 0 && t('money.isOwed', { amount: money(owedBackCents) }),
            ]}
          />
        ))}
      </ol>
    </Card>
  );
}

export default function MoneyPage() {
  const { t } = useTranslation();
  const query = usePolledData('/api/staff/money', {});

  const actions = (
    <FormActions>
      <ExportButton title={t('export.title')} text={t('export.text')} lists={['invoices', 'payments']} />
      <ButtonLink to="/office/offers/new" variant="secondary">
        {t('offers.new')}
      </ButtonLink>
      <ButtonLink to="/office/invoices/new">
        <Icon icon={Plus} size={18} />
        {t('invoices.new')}
      </ButtonLink>
    </FormActions>
  );
  return (
    <>
      <Heading title={t('money.title')} action={actions} />
      <LoadedRecord query={query} header={null}>
        {(overview) => (
          <Stack>
            <Headlines overview={overview} />
            <Columns>
              <Stack>
                <DraftDays />
                <MoneyLists />
              </Stack>
              <Stack>
                <ReceivedChart received={overview.received} />
                <OverdueByAge overdueByAge={overview.overdueByAge} />
                <Debtors clients={overview.clients} />
              </Stack>
            </Columns>
          </Stack>
        )}
      </LoadedRecord>
    </>
  );
}

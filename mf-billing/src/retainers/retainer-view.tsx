import { costOf, may, type RetainerDetail } from '@brace/contract';
import {
  Badge,
  ButtonLink,
  Card,
  Columns,
  Facts,
  Heading,
  joinFacts,
  Muted,
  type Side,
  Stack,
  useDayFormat,
} from '@brace/shared-ui';
import { orderAddress } from '@brace/shared-ui/orders';
import { Row } from '@brace/shared-ui/records';
import { Link, useAuth, useSearchParams, useTranslation } from '@brace/shared-ui/runtime';
import type { ReactNode } from 'react';
import { invoiceAddress, retainerAddress } from '../addresses.ts';
import { useAmounts } from '../amounts/use-amounts.ts';
import { ClientLink } from '../office/links.tsx';
import { HoursMeter } from './hours-meter.tsx';
import { RetainerActions } from './retainer-actions.tsx';
import { useRetainerWords } from './use-retainer-words.ts';

interface ViewProps {
  retainer: RetainerDetail;
  side: Side;
}

function Terms({ retainer, side }: ViewProps) {
  const { t } = useTranslation();
  const { money } = useAmounts();
  const { day } = useDayFormat();
  const words = useRetainerWords();
  const mayChange = useAuth(({ user }) => side === 'staff' || may(user, 'owner'));
  const { orderNumber, next, renewsOn, clientId, clientName } = retainer;

  return (
    <Card title={t('retainer.terms')}>
      <Stack>
        <Facts
          facts={[
            {
              name: t('office.client'),
              value: side === 'staff' && <ClientLink clientId={clientId} name={clientName} />,
            },
            { name: t('order'), value: <Link to={orderAddress(side, orderNumber)}>{orderNumber}</Link> },
            { name: t('retainer.startedOn'), value: day(retainer.startedOn) },
            { name: t('retainer.tier.field'), value: words.tier(retainer), isLong: true },
            {
              name: t('retainer.from', { day: renewsOn ? day(renewsOn) : '' }),
              value: next && words.tier(next),
              isLong: true,
            },
          ]}
        />
        <Muted>{t('retainer.rules', { amount: money(costOf(60, retainer)) })}</Muted>
        {mayChange ? <RetainerActions retainer={retainer} side={side} /> : <Muted>{t('retainer.ownersOnly')}</Muted>}
      </Stack>
    </Card>
  );
}

function Months({ retainer, side, shownStart }: ViewProps & { shownStart: string }) {
  const { t } = useTranslation();
  const words = useRetainerWords();

  return (
    <Card title={t('retainer.months')}>
      <ol>
        {retainer.months.map((month) => (
          <Row
            key={month.periodStart}
            title={words.period(month)}
            to={`${retainerAddress(side, retainer.orderNumber)}?month=${month.periodStart}`}
            details={[words.used(month), words.extra(month)]}
          >
            {month.periodStart === shownStart && <Badge colour="grey">{t('retainer.shown')}</Badge>}
          </Row>
        ))}
      </ol>
    </Card>
  );
}

interface RetainerViewProps extends ViewProps {
  entriesOf: (filters: { retainerNumber: string; from: string; to: string }) => ReactNode;
  /** Stands above the month. */
  children?: ReactNode;
}

/** One month with its entries, which `?month=` chooses, beside the terms and all the months. */
export function RetainerView({ retainer, side, entriesOf, children }: RetainerViewProps) {
  const { t } = useTranslation();
  const words = useRetainerWords();
  const wanted = useSearchParams()[0].get('month');
  const month = retainer.months.find(({ periodStart }) => periodStart === wanted) ?? retainer.months[0];
  if (!month) return null;

  const { periodStart, periodEnd, invoice } = month;
  const invoiceLink = invoice && (
    <ButtonLink to={invoiceAddress(side, invoice)} variant="quiet">
      {invoice.number ?? t('statuses.draft')}
    </ButtonLink>
  );
  return (
    <>
      <Heading
        title={t('retainer.title', { project: retainer.project })}
        subtitle={joinFacts([retainer.orderNumber, words.outlook(retainer)])}
      />
      <Columns>
        <Stack>
          {children}
          <Card title={words.period(month)} aside={invoiceLink}>
            <Stack>
              <HoursMeter month={month} isOver={retainer.hasEnded || periodStart !== retainer.periodStart} />
              {entriesOf({ retainerNumber: retainer.orderNumber, from: periodStart, to: periodEnd })}
            </Stack>
          </Card>
        </Stack>
        <Stack>
          <Terms retainer={retainer} side={side} />
          <Months retainer={retainer} side={side} shownStart={periodStart} />
        </Stack>
      </Columns>
    </>
  );
}

import type { Invoice, Party } from '@brace/contract';
import { Card, Facts, Muted, type Side, Stack, UserText, useDayFormat } from '@brace/shared-ui';
import { useLanguage, useTranslation } from '@brace/shared-ui/runtime';
import { LinesTable, Totals } from '../lines/lines-table.tsx';
import { OrderLink, Passage } from './document-parts.tsx';
import styles from './documents.module.css';

function PartyAddress({ label, party: { name, address, country, taxId } }: { label: string; party: Party }) {
  const { t } = useTranslation();
  const regions = new Intl.DisplayNames(useLanguage(), { type: 'region' });
  const lines = [address, country && regions.of(country), taxId && t('invoice.taxId', { taxId })];

  return (
    <div>
      <Muted>{label}</Muted>
      <strong>
        <UserText>{name}</UserText>
      </strong>
      <UserText>{lines.filter(Boolean).join('\n')}</UserText>
    </div>
  );
}

/** What its PDF says. */
export function InvoiceDocument({ invoice, side }: { invoice: Invoice; side: Side }) {
  const { t } = useTranslation();
  const { day } = useDayFormat();
  const { issuedOn, dueOn, orderNumber, note } = invoice;

  return (
    <Card title={t('invoice.details')}>
      <Stack>
        <div className={styles.parties}>
          <PartyAddress label={t('invoice.recipient')} party={invoice.recipient} />
          <PartyAddress label={t('invoice.issuer')} party={invoice.issuer} />
        </div>
        {(issuedOn || orderNumber) && (
          <Facts
            facts={[
              { name: t('invoice.issuedOn'), value: issuedOn && day(issuedOn) },
              { name: t('invoice.dueOn'), value: dueOn && day(dueOn) },
              { name: t('order'), value: orderNumber && <OrderLink side={side} orderNumber={orderNumber} /> },
            ]}
          />
        )}
        <LinesTable lines={invoice.lines} />
        <Totals priced={invoice} />
        {note && (
          <Passage title={t('invoice.note')}>
            <UserText>{note}</UserText>
          </Passage>
        )}
      </Stack>
    </Card>
  );
}

import type { Slots } from '@brace/contract';
import { ButtonLink, Card, FormActions, Muted, Stack } from '@brace/shared-ui';
import { usePolledData, useRecord } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { useAmounts } from '../amounts/use-amounts.ts';
import { PanelLists } from './panel-lists.tsx';

export default function ClientMoney({ clientId }: Slots['office.client.panels']) {
  const { t } = useTranslation();
  const { money } = useAmounts();
  const client = useRecord('/api/staff/clients/:id', { params: { id: clientId } }).data;
  const debt = usePolledData('/api/staff/money', {}).data?.clients.find(
    ({ companyId }) => companyId === client?.company.id,
  );
  const owes = debt && debt.dueCents > 0 && <Muted>{t('money.owes', { amount: money(debt.dueCents) })}</Muted>;

  return (
    <Card title={t('invoices.andOffers')} aside={owes}>
      <Stack>
        <PanelLists of={{ clientId }} />
        {client?.status !== 'closed' && (
          <FormActions>
            <ButtonLink to={`/office/offers/new?client=${clientId}`} variant="secondary">
              {t('offers.new')}
            </ButtonLink>
            <ButtonLink to={`/office/invoices/new?client=${clientId}`} variant="secondary">
              {t('invoices.new')}
            </ButtonLink>
          </FormActions>
        )}
      </Stack>
    </Card>
  );
}

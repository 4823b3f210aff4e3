import type { Slots } from '@brace/contract';
import { ButtonLink, Card, FormActions, Stack } from '@brace/shared-ui';
import { Pages, usePagedList } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { OfferRows } from '../documents/rows.tsx';

export default function EnquiryOffers({ enquiryId }: Slots['office.enquiry.panels']) {
  const { t } = useTranslation();
  const offers = usePagedList('/api/staff/offers', { query: { enquiryId } });

  return (
    <Card title={t('offers.title')}>
      <Stack>
        <Pages list={offers} empty={{ title: t('offers.empty') }}>
          {(rows) => <OfferRows side="staff" offers={rows} />}
        </Pages>
        <FormActions>
          <ButtonLink to={`/office/offers/new?enquiry=${enquiryId}`} variant="secondary">
            {t('offers.write')}
          </ButtonLink>
        </FormActions>
      </Stack>
    </Card>
  );
}

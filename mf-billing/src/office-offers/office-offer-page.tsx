import { locales, type StaffOffer } from '@brace/contract';
import {
  Alert,
  Button,
  ButtonLink,
  type Call,
  Card,
  Columns,
  Facts,
  FormActions,
  fileUrl,
  Heading,
  Stack,
  useDayFormat,
  write,
} from '@brace/shared-ui';
import { LoadedRecord, QuestionDialog, useLeaveRecord, useRecord } from '@brace/shared-ui/records';
import { Link, useLocation, useParams, useTranslation } from '@brace/shared-ui/runtime';
import { useState } from 'react';
import { PdfButton } from '../documents/document-parts.tsx';
import { addresseeOf, OfferDocument, OfferOutcome } from '../documents/offer-document.tsx';
import { OfferBadge, useOfferName } from '../documents/statuses.tsx';
import { HistoryCard } from '../office/history-card.tsx';
import { BackToMoney, ClientLink } from '../office/links.tsx';

function OfferActions({ offer: { id, number, status } }: { offer: StaffOffer }) {
  const { t } = useTranslation();
  const leave = useLeaveRecord();
  const [asked, setAsked] = useState<'withdraw' | 'delete'>();
  const params = { id };

  const calls = {
    withdraw: (call: Call) => write('POST /api/staff/offers/:id/withdraw', { params }, call),
    delete: (call: Call) => write('DELETE /api/staff/offers/:id', { params }, call).then(() => leave('/office/money')),
  };
  const ending = status === 'open' ? 'withdraw' : 'delete';

  return (
    <FormActions>
      {status !== 'accepted' && (
        <Button variant="secondary" onClick={() => setAsked(ending)}>
          {t(`offerActions.${ending}.label`)}
        </Button>
      )}
      {status !== 'accepted' && status !== 'replaced' && (
        <ButtonLink to={`/office/offers/new?replaces=${id}`} variant="secondary">
          {t('offerActions.replace')}
        </ButtonLink>
      )}
      <PdfButton url={fileUrl('/api/offers/:id/pdf', { params })} />
      {asked && (
        <QuestionDialog
          title={t(`offerActions.${asked}.question`, { number })}
          confirmLabel={t(`offerActions.${asked}.label`)}
          onConfirm={calls[asked]}
          onClosed={() => setAsked(undefined)}
        >
          <p>{t(`offerActions.${asked}.text`)}</p>
        </QuestionDialog>
      )}
    </FormActions>
  );
}

function OfficeOffer({ offer }: { offer: StaffOffer }) {
  const { t } = useTranslation();
  const { day } = useDayFormat();
  const nameOf = useOfferName();
  const isJustSent = useLocation().state?.isJustSent && offer.status === 'open';
  const { email, clientId, enquiryId } = offer;

  return (
    <>
      <Heading
        title={offer.title}
        subtitle={nameOf(offer)}
        badge={<OfferBadge offer={offer} />}
        action={<OfferActions offer={offer} />}
      />
      <Columns>
        <Stack>
          {isJustSent && <Alert tone="success">{t('offerActions.sent', { email })}</Alert>}
          <OfferOutcome offer={offer} />
          <Card title={t('offer.details')}>
            <OfferDocument offer={offer} side="staff" />
          </Card>
        </Stack>
        <Stack>
          <Card title={t('offer.addressee')}>
            <Facts
              facts={[
                { name: t('offerForm.email'), value: email },
                { name: t('offerActions.sentOn'), value: day(offer.sentOn) },
                { name: t('language'), value: locales[offer.language].name },
                {
                  name: t('office.client'),
                  value: clientId ? (
                    <ClientLink clientId={clientId} name={addresseeOf(offer)} />
                  ) : (
                    t('offerActions.linkOnly')
                  ),
                },
                {
                  name: t('offerActions.enquiry'),
                  value: enquiryId && (
                    <Link to={`/office/enquiries?id=${enquiryId}`}>{t('offerActions.openEnquiry')}</Link>
                  ),
                },
              ]}
            />
          </Card>
          <HistoryCard subjectId={offer.id} />
        </Stack>
      </Columns>
    </>
  );
}

export default function OfferPage() {
  const { t } = useTranslation();
  const { id = '' } = useParams();

  return (
    <>
      <BackToMoney />
      <LoadedRecord
        query={useRecord('/api/staff/offers/:id', { params: { id } })}
        header={<Heading title={t('offer.title')} />}
      >
        {(offer) => <OfficeOffer key={offer.id} offer={offer} />}
      </LoadedRecord>
    </>
  );
}

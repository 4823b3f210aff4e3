import { type Acceptance, may, type Offer } from '@brace/contract';
import { BackLink, type Call, fileUrl, Heading, write } from '@brace/shared-ui';
import { LoadedRecord, useRecord } from '@brace/shared-ui/records';
import { useAuth, useParams, useTranslation } from '@brace/shared-ui/runtime';
import { AcceptForm } from '../answering/accept-form.tsx';
import { OfferToAnswer } from '../answering/offer-to-answer.tsx';
import { PdfButton } from '../documents/document-parts.tsx';

function CompanyOffer({ offer }: { offer: Offer }) {
  const { t } = useTranslation();
  const isOwner = useAuth(({ user }) => may(user, 'owner'));
  const params = { id: offer.id };

  const accept = ({ name, company }: Acceptance, call: Call) =>
    write('POST /api/offers/:id/accept', { params, body: { name, company } }, call);

  return (
    <OfferToAnswer
      offer={offer}
      side="client"
      pdfButton={<PdfButton url={fileUrl('/api/offers/:id/pdf', { params })} />}
      decline={(body, call) => write('POST /api/offers/:id/decline', { params, body }, call)}
    >
      {(onDecline) =>
        isOwner ? <AcceptForm offer={offer} accept={accept} onDecline={onDecline} /> : <p>{t('answer.ownersOnly')}</p>
      }
    </OfferToAnswer>
  );
}

export default function OfferPage() {
  const { t } = useTranslation();
  const { id = '' } = useParams();

  return (
    <>
      <BackLink to="/dashboard/invoices">{t('invoices.back')}</BackLink>
      <LoadedRecord
        query={useRecord('/api/offers/:id', { params: { id } })}
        header={<Heading title={t('offer.title')} />}
      >
        {(offer) => <CompanyOffer key={offer.id} offer={offer} />}
      </LoadedRecord>
    </>
  );
}

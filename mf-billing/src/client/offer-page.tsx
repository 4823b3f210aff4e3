import { may, type Offer } from '@brace/contract';
import { BackLink, Card, fileUrl, Heading, hasDraft, Stack, write } from '@brace/shared-ui';
import { LoadedRecord, useRecord } from '@brace/shared-ui/records';
import { useAuth, useParams, useTranslation } from '@brace/shared-ui/runtime';
import { useState } from 'react';
import { AcceptForm } from '../answering/accept-form.tsx';
import { DeclineDialog, declineFormName } from '../answering/decline-dialog.tsx';
import { PdfButton } from '../documents/document-parts.tsx';
import { OfferDocument, OfferOutcome, useOfferName } from '../documents/offer-document.tsx';
import { OfferBadge } from '../documents/statuses.tsx';

function CompanyOffer({ offer }: { offer: Offer }) {
  const { t } = useTranslation();
  const nameOf = useOfferName();
  const isOwner = useAuth(({ user }) => may(user, 'owner'));
  const [isDeclining, setIsDeclining] = useState(() => hasDraft(declineFormName(offer)));
  const params = { id: offer.id };

  return (
    <>
      <Heading
        title={offer.title}
        subtitle={nameOf(offer)}
        badge={<OfferBadge offer={offer} />}
        action={<PdfButton url={fileUrl('/api/offers/:id/pdf', { params })} />}
      />
      <Stack>
        <OfferOutcome offer={offer} />
        <Card title={t('offer.details')}>
          <OfferDocument offer={offer} side="client" />
        </Card>
        {offer.status === 'open' && (
          <Card title={t('answer.title')}>
            {isOwner ? (
              <AcceptForm
                offer={offer}
                accept={({ name, company }, call) =>
                  write('POST /api/offers/:id/accept', { params, body: { name, company } }, call)
                }
                onDecline={() => setIsDeclining(true)}
              />
            ) : (
              <p>{t('answer.ownersOnly')}</p>
            )}
          </Card>
        )}
      </Stack>
      {isDeclining && (
        <DeclineDialog
          offer={offer}
          decline={(body, call) => write('POST /api/offers/:id/decline', { params, body }, call)}
          onClosed={() => setIsDeclining(false)}
        />
      )}
    </>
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

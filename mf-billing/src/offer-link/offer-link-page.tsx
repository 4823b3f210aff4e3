import type { LinkedOffer } from '@brace/contract';
import {
  Alert,
  ButtonAnchor,
  ButtonLink,
  errorCode,
  FormActions,
  fileUrl,
  Heading,
  Icon,
  NarrowPage,
  write,
} from '@brace/shared-ui';
import { LoadedRecord, usePolledData } from '@brace/shared-ui/records';
import { useSearchParams, useTranslation } from '@brace/shared-ui/runtime';
import { Download } from 'lucide';
import { OfferToAnswer } from '../answering/offer-to-answer.tsx';
import { LinkAnswer } from './link-answer.tsx';

function LinkedOfferView({ offer, token }: { offer: LinkedOffer; token: string }) {
  const { t } = useTranslation();

  const pdf = (
    <ButtonAnchor variant="secondary" href={fileUrl('/api/offer/pdf', { query: { token } })} download>
      <Icon icon={Download} size={18} />
      {t('downloadPdf')}
    </ButtonAnchor>
  );
  const toPortal = offer.status === 'accepted' && (
    <FormActions>
      <ButtonLink to="/dashboard">{t('answer.toPortal')}</ButtonLink>
    </FormActions>
  );

  return (
    <OfferToAnswer
      offer={offer}
      pdfButton={pdf}
      nextStep={toPortal}
      decline={(answer, call) => write('POST /api/offers/decline', { body: { ...answer, token } }, call)}
    >
      {(onDecline) => <LinkAnswer offer={offer} token={token} onDecline={onDecline} />}
    </OfferToAnswer>
  );
}

/** Opening the link uses nothing up, because mail scanners open links too. */
export default function OfferLinkPage() {
  const { t } = useTranslation();
  const token = useSearchParams()[0].get('token') ?? '';
  const query = usePolledData('/api/offer', { query: { token } }, { enabled: token !== '' });
  const header = <Heading title={t('offer.title')} />;

  function content() {
    if (token === '' || errorCode(query.error) === 'invalidToken') {
      return (
        <>
          {header}
          <Alert tone="error">{t('offer.badLink')}</Alert>
        </>
      );
    }
    return (
      <LoadedRecord query={query} header={header}>
        {(offer) => <LinkedOfferView offer={offer} token={token} />}
      </LoadedRecord>
    );
  }
  return <NarrowPage>{content()}</NarrowPage>;
}

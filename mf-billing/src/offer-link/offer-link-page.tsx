import type { LinkedOffer } from '@brace/contract';
import {
  Alert,
  ButtonAnchor,
  ButtonLink,
  Card,
  errorCode,
  FormActions,
  fileUrl,
  Heading,
  hasDraft,
  Icon,
  Stack,
  write,
} from '@brace/shared-ui';
import { LoadedRecord, usePolledData } from '@brace/shared-ui/records';
import { useSearchParams, useTranslation } from '@brace/shared-ui/runtime';
import { Download } from 'lucide';
import { useState } from 'react';
import { DeclineDialog, declineFormName } from '../answering/decline-dialog.tsx';
import { OfferDocument, OfferOutcome, useOfferName } from '../documents/offer-document.tsx';
import { OfferBadge } from '../documents/statuses.tsx';
import { LinkAnswer } from './link-answer.tsx';
import styles from './offer-link.module.css';

function LinkedOfferView({ offer, token }: { offer: LinkedOffer; token: string }) {
  const { t } = useTranslation();
  const nameOf = useOfferName();
  const [isDeclining, setIsDeclining] = useState(() => hasDraft(declineFormName(offer)));

  const pdf = (
    <ButtonAnchor variant="secondary" href={fileUrl('/api/offer/pdf', { query: { token } })} download>
      <Icon icon={Download} size={18} />
      {t('downloadPdf')}
    </ButtonAnchor>
  );
  return (
    <>
      <Heading title={offer.title} subtitle={nameOf(offer)} badge={<OfferBadge offer={offer} />} action={pdf} />
      <Stack>
        <OfferOutcome offer={offer} />
        {offer.status === 'accepted' && (
          <FormActions>
            <ButtonLink to="/dashboard">{t('answer.toPortal')}</ButtonLink>
          </FormActions>
        )}
        <Card title={t('offer.details')}>
          <OfferDocument offer={offer} />
        </Card>
        {offer.status === 'open' && (
          <Card title={t('answer.title')}>
            <LinkAnswer offer={offer} token={token} onDecline={() => setIsDeclining(true)} />
          </Card>
        )}
      </Stack>
      {isDeclining && (
        <DeclineDialog
          offer={offer}
          decline={(answer, call) => write('POST /api/offers/decline', { body: { ...answer, token } }, call)}
          onClosed={() => setIsDeclining(false)}
        />
      )}
    </>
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
  return <div className={styles.page}>{content()}</div>;
}

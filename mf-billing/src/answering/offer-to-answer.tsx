import type { Offer } from '@brace/contract';
import { Card, Heading, hasDraft, type Side, Stack } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { OfferDocument, OfferOutcome } from '../documents/offer-document.tsx';
import { OfferBadge, useOfferName } from '../documents/statuses.tsx';
import { DeclineDialog, declineFormName } from './decline-dialog.tsx';

interface OfferToAnswerProps extends Pick<ComponentProps<typeof DeclineDialog>, 'decline'> {
  offer: Offer;
  /** For a reader who can open its order. */
  side?: Side;
  pdfButton: ReactNode;
  /** Where to go on from its outcome. */
  nextStep?: ReactNode;
  /** How this reader answers, while it is open. */
  children: (onDecline: () => void) => ReactNode;
}

/** An offer as its addressee sees it, in the portal or behind the mailed link. */
export function OfferToAnswer({ offer, side, pdfButton, nextStep, decline, children }: OfferToAnswerProps) {
  const { t } = useTranslation();
  const nameOf = useOfferName();
  const [isDeclining, setIsDeclining] = useState(() => hasDraft(declineFormName(offer)));

  return (
    <>
      <Heading title={offer.title} subtitle={nameOf(offer)} badge={<OfferBadge offer={offer} />} action={pdfButton} />
      <Stack>
        <OfferOutcome offer={offer} />
        {nextStep}
        <Card title={t('offer.details')}>
          <OfferDocument offer={offer} side={side} />
        </Card>
        {offer.status === 'open' && <Card title={t('answer.title')}>{children(() => setIsDeclining(true))}</Card>}
      </Stack>
      {isDeclining && <DeclineDialog offer={offer} decline={decline} onClosed={() => setIsDeclining(false)} />}
    </>
  );
}

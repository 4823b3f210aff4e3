import { fullName, isMonthly, type Offer } from '@brace/contract';
import { Alert, Facts, joinFacts, type Side, Stack, UserText, useDayFormat, useFormat } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';
import { useAmounts } from '../amounts/use-amounts.ts';
import { LinesTable, Totals } from '../lines/lines-table.tsx';
import { OrderLink, Passage } from './document-parts.tsx';
import styles from './documents.module.css';

export function addresseeOf(offer: Offer): string {
  return joinFacts([fullName(offer), offer.companyName]);
}

/** What its PDF says. `side` is for a reader who can open its order. */
export function OfferDocument({ offer, side }: { offer: Offer; side?: Side }) {
  const { t } = useTranslation();
  const { day } = useDayFormat();
  const { money } = useAmounts();
  const { orderNumber, startsOn, endsOn, depositCents } = offer;

  return (
    <Stack>
      <Facts
        facts={[
          { name: t('offer.addressee'), value: addresseeOf(offer) },
          { name: t('offer.validUntil'), value: day(offer.validUntil) },
          { name: t('ui.facts.service'), value: t(`ui.services.${offer.category}`) },
          { name: t('offer.hours'), value: isMonthly(offer) && t(`ui.tiers.${offer.tier}`) },
          { name: t('ui.facts.plannedStart'), value: startsOn && day(startsOn) },
          { name: t('ui.facts.plannedEnd'), value: endsOn && day(endsOn) },
          { name: t('offer.deposit'), value: depositCents > 0 && money(depositCents) },
          {
            name: t('order'),
            value: orderNumber && side ? <OrderLink side={side} orderNumber={orderNumber} /> : orderNumber,
          },
        ]}
      />
      <Passage title={t('offer.scope')}>
        <div lang={offer.language}>
          <UserText>{offer.scope}</UserText>
        </div>
      </Passage>
      <LinesTable lines={offer.lines} />
      <Totals priced={offer} label={isMonthly(offer) ? t('offer.monthlyTotal') : undefined} />
      <Passage title={t('offer.terms')}>
        <ul lang={offer.language} className={styles.terms}>
          {offer.terms.map((term) => (
            <li key={term}>
              <UserText>{term}</UserText>
            </li>
          ))}
        </ul>
      </Passage>
    </Stack>
  );
}

/** What has become of it, unless it is open. */
export function OfferOutcome({ offer: { status, closedAt, acceptedBy, declineReason, validUntil } }: { offer: Offer }) {
  const { t } = useTranslation();
  const { dateAndTime } = useFormat();
  const { day } = useDayFormat();
  if (status === 'open') return null;

  const when = closedAt ? dateAndTime(closedAt) : day(validUntil);
  return (
    <Alert tone={status === 'accepted' ? 'success' : 'info'}>
      <p>{t(`offer.outcomes.${status}`, { name: acceptedBy, when })}</p>
      {declineReason && <UserText>{declineReason}</UserText>}
    </Alert>
  );
}

import {
  acceptanceBusinessDays,
  addressInLanguage,
  formatCents,
  formatPercent,
  isMonthly,
  lateFeePercent,
  type Offer,
  type Party,
  paymentDays,
  warrantyDays,
} from '@brace/contract';
import { footerOf } from '../../../platform/pdf/print-document.ts';
import { fullName } from '../../../platform/records/account.ts';
import type { Settings } from '../../../platform/settings/settings.ts';
import { publicSiteSettings } from '../../../platform/settings/settings.ts';
import { dayIn } from '../../../platform/time/calendar-days.ts';
import { serviceIn, tierIn } from '../../orders/index.ts';
import type { Sheet } from '../documents/sheet.ts';
import { addressOf, tableOf, withValues } from '../documents/sheet-parts.ts';
import { agencyParty } from '../records/billed-companies.ts';
import { plannedFacts } from '../words/formats.ts';
import { wordsIn } from '../words/words.ts';

type Stated = Pick<Offer, 'language' | 'category' | 'isChangeRequest' | 'depositCents' | 'supportDays' | 'orderNumber'>;

/** They are stored with the offer, so that it is on record what was accepted, whatever these words become. */
export function offerTerms(offer: Stated, settings: Settings): string[] {
  const { language, category, isChangeRequest, supportDays } = offer;
  const t = wordsIn(language);
  const values = {
    deposit: formatCents(offer.depositCents, language),
    orderNumber: offer.orderNumber ?? '',
    percent: formatPercent(lateFeePercent, language),
    address: publicSiteSettings(settings).url + addressInLanguage('/terms-of-service', language),
    paymentDays,
    acceptanceBusinessDays,
    warrantyDays,
    supportDays,
  };

  function ownTerms() {
    if (isChangeRequest) return ['change'] as const;
    if (category === 'support') return ['monthly'] as const;
    return supportDays > 0 ? (['deposit', 'acceptance', 'support'] as const) : (['deposit', 'acceptance'] as const);
  }
  return [...ownTerms(), 'payment' as const, 'general' as const].map((name) => t(`offer.terms.${name}`, values));
}

/** `company` has the billing details, if the offer is for a client. */
export function offerSheet(offer: Offer, company: Party | undefined, settings: Settings): Sheet {
  const { language, companyName } = offer;
  const t = wordsIn(language);
  const person = fullName(offer);
  const address = addressOf(language, { address: '', country: '', taxId: '', ...company, name: companyName || person });
  const table = tableOf(language, offer);
  const hours = isMonthly(offer) ? tierIn(language, { tier: offer.tier, isCustom: false }) : '';

  return {
    language,
    title: t(offer.isChangeRequest ? 'kinds.changeRequest' : 'kinds.offer'),
    number: offer.number,
    issuer: { ...addressOf(language, agencyParty(settings.site)), label: t('sheet.from') },
    recipient: {
      label: t('sheet.offeredTo'),
      name: address.name,
      lines: companyName ? [person, ...address.lines] : address.lines,
    },
    facts: withValues([
      { label: t('labels.issuedOn'), value: dayIn(language, offer.sentOn) },
      { label: t('labels.validUntil'), value: dayIn(language, offer.validUntil) },
      { label: t('facts.order'), value: offer.orderNumber ?? '' },
      { label: t('facts.service'), value: serviceIn(language, offer) },
      { label: t('labels.hours'), value: hours },
      ...plannedFacts(language, offer),
    ]),
    subject: offer.title,
    preface: [{ heading: t('sheet.scope'), text: offer.scope }],
    ...table,
    total: isMonthly(offer) ? { ...table.total, label: t('sheet.monthlyTotalInDollars') } : table.total,
    sections: [{ heading: t('sheet.terms'), text: offer.terms.join('\n\n') }],
    footer: footerOf(settings),
  };
}

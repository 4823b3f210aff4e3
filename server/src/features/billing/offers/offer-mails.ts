import { addressInLanguage, formatCents, isMonthly, type Language, type Offer, type StaffOrder } from '@brace/contract';
import { holderId } from '../../../identity/accounts/address-holders.ts';
import { mailCompany } from '../../../identity/notices/mail-account.ts';
import { mailFounders, officeButton } from '../../../identity/notices/mail-founders.ts';
import type { Database } from '../../../platform/database/open-database.ts';
import type { Mail, MailBody } from '../../../platform/mail/mail.ts';
import { queueMailAbout } from '../../../platform/mail/mail-topics.ts';
import { fullName } from '../../../platform/records/account.ts';
import type { Act } from '../../../platform/records/act.ts';
import type { SiteConfig } from '../../../platform/settings/site-config.ts';
import { dayIn, endOfDay } from '../../../platform/time/calendar-days.ts';
import type { Attachment } from '../../../platform/uploads/stored-uploads.ts';
import { progressButton } from '../../orders/index.ts';
import { attachmentsOf } from '../documents/stored-pdfs.ts';
import { taxFacts } from '../words/formats.ts';
import type en from '../words/locales/en.json';
import { wordsIn } from '../words/words.ts';
import type { OfferRecord } from './read-offers.ts';
export const offerPage = '/offer';

type Event = keyof typeof en.mail.offer;

function offerFacts(language: Language, offer: OfferRecord) {
  const t = wordsIn(language);
  return [
    { label: t('labels.subject'), value: offer.title },
    { label: t('facts.order'), value: offer.orderNumber ?? '' },
    ...taxFacts(language, offer),
    {
      label: t(isMonthly(offer) ? 'labels.monthlyTotal' : 'labels.total'),
      value: formatCents(offer.totalCents, language),
    },
    { label: t('labels.deposit'), value: offer.depositCents > 0 ? formatCents(offer.depositCents, language) : '' },
  ];
}

function offerBody(language: Language, event: Event, offer: OfferRecord, site: SiteConfig): MailBody {
  const t = wordsIn(language);
  const values = {
    agency: site.name,
    number: offer.number,
    orderNumber: offer.orderNumber ?? '',
    name: offer.acceptedBy,
    day: dayIn(language, offer.validUntil),
  };
  const [heading, text] = [t(`mail.offer.${event}.heading`, values), t(`mail.offer.${event}.text`, values)];
  return { language, heading, paragraphs: [text], facts: offerFacts(language, offer) };
}

function mailOf(to: string, body: MailBody, { site }: Act, attachments?: Attachment[]): Mail {
  return { to, subject: `${site.name}: ${body.heading}`, body, attachments };
}

function viewButton(language: Language, path: string) {
  return { label: wordsIn(language)('offer.view'), path: addressInLanguage(path, language) };
}

const portalPath = ({ id }: OfferRecord) => `/dashboard/offers/${id}`;

interface Sending {
  token: string;
  pdf: Attachment;
  /** Of the offer that it replaces. */
  replacedNumber?: string;
}

/** The link goes to its address alone. The other members of a company find it in their portal. */
export async function mailNewOffer(
  transaction: Database,
  offer: OfferRecord,
  { token, pdf, replacedNumber }: Sending,
  act: Act,
) {
  const { companyId, email, id: recordId } = offer;
  const { site, now } = act;

  function mailTo(address: string, language: Language, path: string): Mail {
    const body = offerBody(language, offer.isChangeRequest ? 'changeSent' : 'sent', offer, site);
    const replacing = replacedNumber ? [wordsIn(language)('offer.replaces', { number: replacedNumber })] : [];
    const paragraphs = [...body.paragraphs, ...replacing];
    const mail = mailOf(address, { ...body, paragraphs, button: viewButton(language, path) }, act, [pdf]);
    return { ...mail, expiresAt: endOfDay(offer.validUntil, site.timeZone).toISOString() };
  }

  const withLink = mailTo(email, offer.language, `${offerPage}?token=${token}`);
  if (!companyId) {
    await queueMailAbout(transaction, withLink, { about: [recordId], now });
    return;
  }

  const addresseeId = await holderId(transaction, email);
  await mailCompany(transaction, { companyId, right: 'billing', recordId, isByAgency: true, now }, (member) =>
    member.id === addresseeId ? withLink : mailTo(member.email, member.language, portalPath(offer)),
  );
}

export async function mailWithdrawal(transaction: Database, offer: OfferRecord, act: Act): Promise<void> {
  const { companyId, id: recordId } = offer;
  const { site, now } = act;
  const mailFor = ({ email, language }: Pick<Offer, 'email' | 'language'>) =>
    mailOf(email, offerBody(language, 'withdrawn', offer, site), act);

  if (companyId)
    await mailCompany(transaction, { companyId, right: 'billing', recordId, isByAgency: true, now }, mailFor);
  else await queueMailAbout(transaction, mailFor(offer), { about: [recordId], now });
}

/** With the PDF, so that the company has what it has agreed to. */
export async function mailAcceptance(
  transaction: Database,
  offer: OfferRecord,
  order: StaffOrder,
  act: Act,
): Promise<void> {
  const attachments = await attachmentsOf(transaction, offer);
  const readers = {
    companyId: order.client.companyId,
    right: 'billing',
    recordId: offer.id,
    isByAgency: true,
    now: act.now,
  } as const;

  await mailCompany(transaction, readers, ({ email, language, companyRole }) => {
    const body = offerBody(language, offer.isChangeRequest ? 'changeAccepted' : 'accepted', offer, act.site);
    const t = wordsIn(language);
    if (offer.depositCents > 0) body.paragraphs.push(t('offer.depositFollows'));
    if (offer.category === 'pentest' && !offer.isChangeRequest) body.paragraphs.push(t('offer.listTargets'));

    const button = companyRole === 'owner' ? progressButton(language, order) : viewButton(language, portalPath(offer));
    return mailOf(email, { ...body, button }, act, attachments);
  });
}

export async function tellFoundersOfAnswer(transaction: Database, offer: OfferRecord, act: Act): Promise<void> {
  const { site, now } = act;
  const event = offer.status === 'accepted' ? 'accepted' : 'declined';
  // Each offer is answered once at most, so no cap is needed.
  const news = { site, now, cause: 'agency' as const, about: [offer.id, offer.clientId ?? []].flat() };

  await mailFounders(transaction, news, ({ address, language }) => {
    const t = wordsIn(language);
    const subject = t(`mail.answer.${event}.heading`, { number: offer.number });
    // A test's title is its target.
    const title = offer.category === 'pentest' ? '' : offer.title;
    const name = offer.acceptedBy || fullName(offer);

    return {
      to: address,
      // Its addressee may have closed their account.
      replyTo: offer.email ? { name: fullName(offer), address: offer.email } : undefined,
      subject,
      body: {
        language,
        heading: subject,
        paragraphs: [t(`mail.answer.${event}.text`, { name })],
        facts: [{ label: t('facts.company'), value: offer.companyName }, ...offerFacts(language, { ...offer, title })],
        quote: offer.declineReason || undefined,
        button: officeButton(`/office/offers/${offer.id}`, language),
      },
    };
  });
}

import { addressInLanguage, budgetLimits, type Enquiry, formatDollars, type Language } from '@brace/contract';
import { officeButton } from '../../identity/notices/mail-founders.ts';
import type { Mail, Recipient } from '../../platform/mail/mail.ts';
import { fullName } from '../../platform/records/account.ts';
import { wordsIn } from './words.ts';

export type ReceivedEnquiry = Enquiry & { language: Language };

/** For a founder, whose reply goes straight to the sender. */
export function enquiryMail({ address, language }: Recipient, enquiry: ReceivedEnquiry & { id: string }): Mail {
  const t = wordsIn(language);
  const name = fullName(enquiry);
  const service = t(`enquiry.services.${enquiry.serviceType}`);
  const senderLanguage = new Intl.DisplayNames(language, { type: 'language' }).of(enquiry.language);

  return {
    to: address,
    replyTo: { name, address: enquiry.email },
    subject: t('enquiry.subject', { name, service }),
    body: {
      language,
      heading: t('enquiry.heading', { name }),
      paragraphs: [t('enquiry.howToAnswer')],
      facts: [
        { label: t('facts.email'), value: enquiry.email },
        { label: t('enquiry.facts.phone'), value: enquiry.phone },
        { label: t('enquiry.facts.company'), value: enquiry.company },
        { label: t('facts.service'), value: service },
        { label: t('enquiry.facts.budget'), value: budgetIn(language, enquiry) },
        { label: t('facts.language'), value: senderLanguage ?? enquiry.language },
      ],
      quote: enquiry.message,
      button: officeButton(`/office/enquiries?id=${enquiry.id}`, language),
    },
  };
}

/** Anybody can type any address into the form, so this repeats nothing that they wrote. */
export function acknowledgementMail({ address, language }: Recipient, agency: string): Mail {
  const t = wordsIn(language);

  return {
    to: address,
    subject: t('acknowledgement.subject', { agency }),
    body: {
      language,
      heading: t('acknowledgement.heading'),
      paragraphs: [t('acknowledgement.promise'), t('acknowledgement.addMore'), t('acknowledgement.notYou')],
      button: { label: t('acknowledgement.services'), path: addressInLanguage('/services', language) },
    },
  };
}

/** A founder's own words. Like the acknowledgement, it repeats nothing of the enquiry. */
export function replyMail(
  { address, language }: Recipient,
  { message, author, agency }: { message: string; author: string; agency: string },
): Mail {
  const t = wordsIn(language);

  return {
    to: address,
    subject: t('enquiryReply.subject', { agency }),
    body: { language, heading: t('enquiryReply.heading'), paragraphs: [message, author, t('enquiryReply.writeBack')] },
  };
}

export function budgetIn(language: Language, { budget }: Pick<Enquiry, 'budget'>): string {
  if (!budget) return '';
  const format = (dollars: number) => formatDollars(dollars, language);
  const bounds = {
    low: format(budgetLimits.small),
    middle: format(budgetLimits.medium),
    high: format(budgetLimits.large),
  };
  return wordsIn(language)(`enquiry.budgets.${budget}`, bounds);
}

import {
  addressInLanguage,
  budgetLimits,
  type Enquiry,
  formatDollars,
  type Language,
  type StaffText,
} from '@brace/contract';
import { officeButton } from '../../identity/notices/mail-founders.ts';
import { type CarriedMessage, carriedWords } from '../../platform/mail/conversation.ts';
import type { Mail, Recipient } from '../../platform/mail/mail.ts';
import { fullName } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';
import { wordsIn } from './words.ts';

export type ReceivedEnquiry = Enquiry & { language: Language };

type Enquirer = Pick<Enquiry, 'firstName' | 'lastName' | 'email' | 'serviceType'> & { id: string };

/** For a founder. While replies are not read, theirs goes straight to the sender. */
export function enquiryMail(
  { address, language }: Recipient,
  enquiry: ReceivedEnquiry & { id: string },
  readsReplies: boolean,
): Mail {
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
      paragraphs: [t(readsReplies ? 'enquiry.promise' : 'enquiry.howToAnswer')],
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

/** For a founder, when the enquirer has written again. It has the first mail's subject, so that the two thread. */
export function followUpMail({ address, language }: Recipient, enquiry: Enquirer, message: CarriedMessage): Mail {
  const t = wordsIn(language);
  const name = fullName(enquiry);

  return {
    to: address,
    replyTo: { name, address: enquiry.email },
    subject: `Re: ${t('enquiry.subject', { name, service: t(`enquiry.services.${enquiry.serviceType}`) })}`,
    body: {
      language,
      heading: t('enquiry.writtenAgain', { name }),
      ...carriedWords(message, language),
      button: officeButton(`/office/enquiries?id=${enquiry.id}`, language),
    },
  };
}

/** Anybody can type any address into the form, so this repeats nothing that they wrote. */
export function acknowledgementMail({ address, language }: Recipient, { site, readsReplies }: Act): Mail {
  const t = wordsIn(language);

  return {
    to: address,
    subject: t(readsReplies ? 'enquiry.threadSubject' : 'acknowledgement.subject', { agency: site.name }),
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
  { message, authorName, attachments }: Pick<StaffText, 'message' | 'authorName'> & Pick<Mail, 'attachments'>,
  { site, readsReplies }: Act,
): Mail {
  const t = wordsIn(language);
  const howToAnswer = readsReplies ? [] : [t('enquiryReply.writeBack')];

  return {
    to: address,
    subject: t(readsReplies ? 'enquiry.threadSubject' : 'enquiryReply.subject', { agency: site.name }),
    body: { language, heading: t('enquiryReply.heading'), paragraphs: [message, authorName, ...howToAnswer] },
    attachments,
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

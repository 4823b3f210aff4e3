import { addressInLanguage, emergencyHours, formatDollars, type Language, type SupportRequest } from '@brace/contract';
import { mailAccount, mailCompany, mayQuote } from '../../identity/notices/mail-account.ts';
import { mailFounders, officeButton } from '../../identity/notices/mail-founders.ts';
import type { Database } from '../../platform/database/open-database.ts';
import { type CarriedMessage, carriedWords, conversationOf } from '../../platform/mail/conversation.ts';
import type { Mail, Recipient } from '../../platform/mail/mail.ts';
import { type Account, fullName } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';
import type { SiteConfig } from '../../platform/settings/site-config.ts';
import type { NewMessage } from '../../platform/threads/thread.ts';
import { anyOrder } from '../orders/index.ts';
import { ownRequest } from './support-queries.ts';
import { wordsIn } from './words.ts';

type ClientEvent = 'opened' | 'answered' | 'openedForYou';

interface SupportNews {
  request: SupportRequest;
  client: Account;
  site: SiteConfig;
  /** Set while replies are read. Otherwise the text stays in the portal, since it may hold credentials. */
  carried?: CarriedMessage;
}

async function carry(
  transaction: Database,
  { orderNumber }: SupportRequest,
  message: NewMessage,
  act: Act<Account>,
): Promise<CarriedMessage | undefined> {
  if (!act.readsReplies) return undefined;
  const isOfTest = orderNumber !== null && (await anyOrder(transaction, orderNumber)).category === 'pentest';
  return { ...message, authorName: fullName(act.actor), isOfTest };
}

function factsIn(language: Language, request: SupportRequest, subject: string) {
  const t = wordsIn(language);
  return [
    { label: t('support.facts.subject'), value: subject },
    { label: t('support.facts.category'), value: t(`support.categories.${request.category}`) },
    { label: t('support.facts.priority'), value: t(`support.priorities.${request.priority}`) },
    { label: t('facts.order'), value: request.orderNumber ?? '' },
  ];
}

function marked(language: Language, { isEmergency }: SupportRequest, subject: string): string {
  return isEmergency ? wordsIn(language)('support.emergency.subject', { subject }) : subject;
}

/** The first mail about an emergency states its terms, in place of the support hours. */
function clientParagraphs(language: Language, event: ClientEvent, { request, site, carried }: SupportNews): string[] {
  const t = wordsIn(language);
  const text = carried?.side === 'staff' ? carriedWords(carried, language).paragraphs : [t(`support.${event}.text`)];
  if (!request.isEmergency || event === 'answered') return text;

  const price = formatDollars(site.prices.emergency, language);
  const terms = t('support.emergency.terms', { hours: emergencyHours, price, phone: site.phone });
  return event === 'opened' ? [terms] : [...text, terms];
}

function clientMail(event: ClientEvent, news: SupportNews): Mail {
  const { request, client, site, carried } = news;
  const { email, language } = client;
  const t = wordsIn(language);
  const subject = mayQuote(client) ? request.subject : '';
  // Most mail programs thread only what has one subject.
  const topic = carried ? 'thread' : event;

  return {
    to: email,
    subject: marked(
      language,
      request,
      t(`support.${topic}.${subject ? 'subject' : 'plainSubject'}`, { agency: site.name, subject }),
    ),
    body: {
      language,
      heading: t(`support.${event}.heading`),
      paragraphs: clientParagraphs(language, event, news),
      facts: factsIn(language, request, subject),
      button: {
        label: t('support.view'),
        path: addressInLanguage(`/dashboard/support?request=${request.id}`, language),
      },
    },
  };
}

function founderMail(event: 'opened' | 'replied', { address, language }: Recipient, news: SupportNews): Mail {
  const { request, client, carried } = news;
  const t = wordsIn(language);
  const name = fullName(client);
  const heading = t(`support.${event}.founderHeading`, { name });
  const { paragraphs, quote } = carried ? carriedWords(carried, language) : { paragraphs: [t('support.howToAnswer')] };

  return {
    to: address,
    replyTo: { name, address: client.email },
    subject: marked(language, request, `${carried ? t('support.thread.founderSubject') : heading}: ${request.subject}`),
    body: {
      language,
      heading,
      paragraphs: [
        ...(request.isEmergency ? [t('support.emergency.due', { hours: emergencyHours })] : []),
        ...paragraphs,
      ],
      facts: [
        ...factsIn(language, request, request.subject),
        { label: t('facts.email'), value: client.email },
        { label: t('support.facts.id'), value: request.id },
      ],
      quote,
      button: officeButton(`/office/support?request=${request.id}`, language),
    },
  };
}

export async function announceClientsMessage(
  transaction: Database,
  event: 'opened' | 'replied',
  request: SupportRequest,
  message: NewMessage,
  act: Act<Account>,
): Promise<void> {
  const { actor: client, site, now } = act;
  const conversation = conversationOf('support', request.id, act);
  const news = { request, client, site, carried: await carry(transaction, request, message, act) };
  if (event === 'opened') {
    const about = { account: client, right: 'projects', recordId: request.id, conversation, now } as const;
    await mailAccount(transaction, clientMail(event, news), about);
  }

  // No cap may hold back the call for help.
  const cause = request.isEmergency && event === 'opened' ? ('agency' as const) : client;
  const topic = { site, now, cause, conversation, about: [client.id, request.id] };
  await mailFounders(transaction, topic, (founder) => founderMail(event, founder, news));
}

export async function announceFoundersMessage(
  transaction: Database,
  event: 'answered' | 'openedForYou',
  { id, companyId }: { id: string; companyId: string },
  message: NewMessage,
  act: Act<Account>,
): Promise<void> {
  const { site, now } = act;
  const request = await ownRequest(transaction, companyId, id);
  const carried = await carry(transaction, request, message, act);
  const conversation = conversationOf('support', id, act);
  const about = { companyId, right: 'projects', recordId: id, conversation, isByAgency: true, now } as const;
  await mailCompany(transaction, about, (client) => clientMail(event, { request, client, site, carried }));
}

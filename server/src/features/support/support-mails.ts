import { addressInLanguage, emergencyHours, formatDollars, type Language, type SupportRequest } from '@brace/contract';
import { mailAccount, mailCompany, mayQuote } from '../../identity/notices/mail-account.ts';
import { mailFounders, officeButton } from '../../identity/notices/mail-founders.ts';
import type { Database } from '../../platform/database/open-database.ts';
import type { Mail, Recipient } from '../../platform/mail/mail.ts';
import { type Account, fullName } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';
import type { SiteConfig } from '../../platform/settings/site-config.ts';
import { ownRequest } from './support-queries.ts';
import { wordsIn } from './words.ts';

type ClientEvent = 'opened' | 'answered' | 'openedForYou';

interface SupportNews {
  request: SupportRequest;
  client: Account;
  site: SiteConfig;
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
function clientParagraphs(language: Language, event: ClientEvent, { request, site }: SupportNews): string[] {
  const t = wordsIn(language);
  const text = t(`support.${event}.text`);
  if (!request.isEmergency || event === 'answered') return [text];

  const price = formatDollars(site.prices.emergency, language);
  const terms = t('support.emergency.terms', { hours: emergencyHours, price, phone: site.phone });
  return event === 'opened' ? [terms] : [text, terms];
}

/** It leaves the text in the portal, since an answer may hold credentials or findings. */
function clientMail(event: ClientEvent, news: SupportNews): Mail {
  const { request, client, site } = news;
  const { email, language } = client;
  const t = wordsIn(language);
  const subject = mayQuote(client) ? request.subject : '';

  return {
    to: email,
    subject: marked(
      language,
      request,
      t(`support.${event}.${subject ? 'subject' : 'plainSubject'}`, { agency: site.name, subject }),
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

/** It only names the request: clients write passwords into them, and a file's name may tell as much. */
function founderMail(event: 'opened' | 'replied', { address, language }: Recipient, news: SupportNews): Mail {
  const { request, client } = news;
  const t = wordsIn(language);
  const name = fullName(client);
  const heading = t(`support.${event}.founderHeading`, { name });

  return {
    to: address,
    replyTo: { name, address: client.email },
    subject: marked(language, request, `${heading}: ${request.subject}`),
    body: {
      language,
      heading,
      paragraphs: [
        ...(request.isEmergency ? [t('support.emergency.due', { hours: emergencyHours })] : []),
        t('support.howToAnswer'),
      ],
      facts: [
        ...factsIn(language, request, request.subject),
        { label: t('facts.email'), value: client.email },
        { label: t('support.facts.id'), value: request.id },
      ],
      button: officeButton(`/office/support?request=${request.id}`, language),
    },
  };
}

export async function announceClientsMessage(
  transaction: Database,
  event: 'opened' | 'replied',
  request: SupportRequest,
  { actor: client, site, now }: Act<Account>,
): Promise<void> {
  const news = { request, client, site };
  if (event === 'opened') {
    const about = { account: client, right: 'projects', recordId: request.id, now } as const;
    await mailAccount(transaction, clientMail(event, news), about);
  }

  // No cap may hold back the call for help.
  const cause = request.isEmergency && event === 'opened' ? ('agency' as const) : client;
  const topic = { site, now, cause, about: [client.id, request.id] };
  await mailFounders(transaction, topic, (founder) => founderMail(event, founder, news));
}

export async function announceFoundersMessage(
  transaction: Database,
  event: 'answered' | 'openedForYou',
  { id, companyId }: { id: string; companyId: string },
  { site, now }: Act,
): Promise<void> {
  const request = await ownRequest(transaction, companyId, id);
  const about = { companyId, right: 'projects', recordId: id, isByAgency: true, now } as const;
  await mailCompany(transaction, about, (client) => clientMail(event, { request, client, site }));
}

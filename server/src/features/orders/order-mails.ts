import type { Order } from '@brace/contract';
import { mailAccount, mailCompany, mayQuote } from '../../identity/notices/mail-account.ts';
import { mailFounders, officeButton } from '../../identity/notices/mail-founders.ts';
import type { Database } from '../../platform/database/open-database.ts';
import { type Conversation, conversationOf } from '../../platform/mail/conversation.ts';
import type { Mail, Recipient } from '../../platform/mail/mail.ts';
import { type Account, fullName } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';
import type { SiteConfig } from '../../platform/settings/site-config.ts';
import { cancelledWithParagraphs, factsIn, paymentParagraphs, progressButton } from './order-mail-parts.ts';
import { projectOf } from './support-orders.ts';
import { wordsIn } from './words.ts';

/** Something that the client has done. */
interface OrderNews<Event = 'placed' | 'cancelled' | 'authorised'> {
  event: Event;
  order: Order;
  client: Account;
  site: SiteConfig;
  /** The client is closing their account, which deletes the order, so no mail links to a page. */
  isLeaving?: boolean;
  /** The number of the website's order, for a support order that goes with it. */
  cancelledWith?: string;
}

function clientMail(news: OrderNews<'placed' | 'cancelled'>, project: string): Mail {
  const { event, order, client, site, isLeaving, cancelledWith } = news;
  const { email, language } = client;
  const t = wordsIn(language);
  const { orderNumber } = order;
  const targets = order.category === 'pentest' ? [t('order.listTargets')] : [];
  const nextSteps = event === 'placed' ? [...targets, ...paymentParagraphs(language, order, site)] : [];

  return {
    to: email,
    subject: t(`order.${event}.subject`, { agency: site.name, orderNumber }),
    body: {
      language,
      heading: t(`order.${event}.heading`, { orderNumber }),
      paragraphs: [...cancelledWithParagraphs(language, cancelledWith), t(`order.${event}.text`), ...nextSteps],
      facts: factsIn(language, order, mayQuote(client) ? project : ''),
      quote: event === 'placed' ? site.paymentInstructions : undefined,
      button: isLeaving ? undefined : progressButton(language, order),
    },
  };
}

function founderMail(
  { address, language }: Recipient,
  news: OrderNews,
  project: string,
  conversation?: Conversation,
): Mail {
  const { event, order, client, isLeaving, cancelledWith } = news;
  const t = wordsIn(language);
  const name = fullName(client);
  const subject = t(`order.${event}.founderSubject`, { name, orderNumber: order.orderNumber });
  // A test's title is its target. Its description and that of a support order may say how to get in.
  const facts = factsIn(language, order, order.category === 'pentest' ? '' : project);
  const quote = order.category === 'web-dev' ? order.description : undefined;

  return {
    to: address,
    replyTo: { name, address: client.email },
    subject,
    body: {
      language,
      heading: subject,
      paragraphs: [
        ...cancelledWithParagraphs(language, cancelledWith),
        ...(conversation ? [] : [t('order.replyToClient')]),
      ],
      facts: [...facts, { label: t('facts.email'), value: client.email }],
      quote,
      button: isLeaving ? undefined : officeButton(`/office/orders?order=${order.orderNumber}`, language),
    },
  };
}

export async function announceOrder(transaction: Database, news: OrderNews<'placed' | 'cancelled'>, act: Act) {
  const { client, order } = news;
  const project = await projectOf(transaction, order);
  const about = {
    right: 'owner',
    recordId: order.id,
    conversation: conversationAbout(news, act),
    now: act.now,
  } as const;

  await mailAccount(transaction, clientMail(news, project), { ...about, account: client });
  await mailCompany(transaction, { ...about, companyId: client.companyId, exceptId: client.id }, (owner) =>
    clientMail({ ...news, client: owner }, project),
  );
  await tellFounders(transaction, news, act);
}

export async function tellFounders(transaction: Database, news: OrderNews, act: Act): Promise<void> {
  const { site, client, order } = news;
  const project = await projectOf(transaction, order);
  const conversation = conversationAbout(news, act);
  const topic = { site, now: act.now, cause: client, about: [client.id, order.id], conversation };
  await mailFounders(transaction, topic, (founder) => founderMail(founder, news, project, conversation));
}

function conversationAbout({ order, isLeaving }: OrderNews, act: Act): Conversation | undefined {
  return isLeaving ? undefined : conversationOf('order', order.id, act);
}

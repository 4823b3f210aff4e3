import type { Language, Right, StaffOrder } from '@brace/contract';
import { mailCompany, mayQuote } from '../../identity/notices/mail-account.ts';
import { mailFounders, officeButton } from '../../identity/notices/mail-founders.ts';
import type { Database } from '../../platform/database/open-database.ts';
import { conversationOf } from '../../platform/mail/conversation.ts';
import type { MailBody } from '../../platform/mail/mail.ts';
import { fullName } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';
import { factsIn, progressButton, workFactsIn } from './order-mail-parts.ts';
import { projectOf } from './support-orders.ts';
import { wordsIn } from './words.ts';

/** What a mail about an order says, in its reader's language. The project and its link are added. The subject is the heading, unless it is given. */
export type OrderWords = (
  language: Language,
) => Pick<MailBody, 'heading' | 'paragraphs' | 'facts' | 'quote' | 'button'> & { subject?: string };

interface Topics {
  /** The record on the order that it tells of, so that it can be dropped while it waits. */
  recordId?: string;
  /** For mail whose answer must not be written into the order's conversation, or sent by mail at all. */
  refusesReplies?: boolean;
}

interface Readers extends Topics {
  right?: Right;
  /** Adds the tier and the price. */
  statesPrice?: boolean;
}

/** Tells the company's members what the agency, or its clock, has done. */
export async function mailOrderMembers(
  transaction: Database,
  order: StaffOrder,
  act: Act,
  wordsFor: OrderWords,
  { right = 'projects', recordId = order.id, statesPrice, refusesReplies }: Readers = {},
): Promise<void> {
  const { site, now } = act;
  const conversation = refusesReplies ? undefined : conversationOf('order', order.id, act);
  const project = await projectOf(transaction, order);
  const news = { companyId: order.client.companyId, right, recordId, conversation, isByAgency: true, now };

  await mailCompany(transaction, news, (member) => {
    const { language } = member;
    const { facts = [], subject, ...words } = wordsFor(language);
    const orderFacts = (statesPrice ? factsIn : workFactsIn)(language, order, mayQuote(member) ? project : '');
    const body = { button: progressButton(language, order), ...words, language, facts: [...facts, ...orderFacts] };
    return { to: member.email, subject: `${site.name}: ${subject ?? words.heading}`, body };
  });
}

/** Tells the founders what a member has done. Without an actor, it is the clock's doing. */
export async function mailOrderFounders(
  transaction: Database,
  order: StaffOrder,
  act: Act,
  wordsFor: OrderWords,
  { recordId, refusesReplies }: Topics = {},
) {
  const { actor, site, now } = act;
  const conversation = refusesReplies ? undefined : conversationOf('order', order.id, act);
  // A test's title is its target.
  const project = order.category === 'pentest' ? '' : await projectOf(transaction, order);
  const about = [actor?.id ?? order.client.id, order.id, recordId ?? []].flat();
  const news = { site, now, about, conversation, cause: actor ?? ('agency' as const) };

  await mailFounders(transaction, news, ({ address, language }) => {
    const { facts = [], subject, ...words } = wordsFor(language);
    const company = { label: wordsIn(language)('facts.company'), value: order.client.companyName };
    return {
      to: address,
      replyTo: actor && { name: fullName(actor), address: actor.email },
      subject: subject ?? words.heading,
      body: {
        button: officeButton(`/office/orders?order=${order.orderNumber}`, language),
        ...words,
        language,
        facts: [...facts, company, ...workFactsIn(language, order, project)],
      },
    };
  });
}

import type { Language, StaffOrder } from '@brace/contract';
import type { Database } from '../../platform/database/open-database.ts';
import type { MailBody } from '../../platform/mail/mail.ts';
import type { Act } from '../../platform/records/act.ts';
import type { Cancellation } from './cancel-order.ts';
import { cancelledWithParagraphs, paymentParagraphs } from './order-mail-parts.ts';
import type { OrderWords } from './project-mails.ts';
import { mailOrderMembers } from './project-mails.ts';
import { wordsIn } from './words.ts';

type Event = 'started' | 'completed' | 'withdrawn' | 'priceAgreed' | 'updated';
type Additions = (language: Language) => Partial<Pick<MailBody, 'paragraphs' | 'facts' | 'quote'>>;

export function mailAgreedPrice(transaction: Database, order: StaffOrder, act: Act) {
  return mailProgress(transaction, 'priceAgreed', order, act, (language) => ({
    paragraphs: paymentParagraphs(language, order, act.site),
    quote: act.site.paymentInstructions,
  }));
}

export function mailCancellation(transaction: Database, order: StaffOrder, cancellation: Cancellation, act: Act) {
  return mailProgress(transaction, 'withdrawn', order, act, (language) => ({
    paragraphs: cancelledWithParagraphs(language, cancellation.cancelledWith),
    facts: [{ label: wordsIn(language)('facts.reason'), value: cancellation.cancellationReason ?? '' }],
  }));
}

/** It takes only the title, since an update's text and the names of its files may hold findings. */
export function mailUpdate(transaction: Database, order: StaffOrder, title: string, act: Act) {
  return mailProgress(transaction, 'updated', order, act, (language) => ({
    facts: [{ label: wordsIn(language)('order.facts.update'), value: title }],
  }));
}

/** Tells the company how its order has moved on. */
export function mailProgress(
  transaction: Database,
  event: Event,
  order: StaffOrder,
  act: Act,
  additionsFor?: Additions,
) {
  const wordsFor: OrderWords = (language) => {
    const t = wordsIn(language);
    const { paragraphs = [], ...additions } = additionsFor?.(language) ?? {};
    const heading = t(`order.${event}.heading`, { orderNumber: order.orderNumber });
    return { ...additions, heading, paragraphs: [t(`order.${event}.text`), ...paragraphs] };
  };
  // Only an owner can refuse a price, by cancelling.
  const right = event === 'priceAgreed' ? 'owner' : 'projects';
  return mailOrderMembers(transaction, order, act, wordsFor, { right, statesPrice: true });
}

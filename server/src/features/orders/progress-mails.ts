import { mailAccount, mayQuote } from '../../identity/notices/mail-account.ts';
import type { Database } from '../../platform/database/open-database.ts';
import type { MailBody } from '../../platform/mail/mail.ts';
import type { Act } from '../../platform/records/act.ts';
import type { Cancellation } from './cancel-order.ts';
import type { LockedOrder } from './locked-order.ts';
import { cancelledWithParagraphs, factsIn, paymentParagraphs, progressButton } from './order-mail-parts.ts';
import { projectOf } from './support-orders.ts';
import { wordsIn } from './words.ts';

type Event = 'started' | 'completed' | 'withdrawn' | 'priceAgreed' | 'updated';

export function mailAgreedPrice(transaction: Database, order: LockedOrder, act: Act) {
  const paragraphs = paymentParagraphs(order.client.language, order, act.site);
  return mailProgress(transaction, 'priceAgreed', order, act, { paragraphs, quote: act.site.paymentInstructions });
}

export function mailCancellation(transaction: Database, order: LockedOrder, cancellation: Cancellation, act: Act) {
  const { language } = order.client;
  const paragraphs = cancelledWithParagraphs(language, cancellation.cancelledWith);
  const facts = [{ label: wordsIn(language)('facts.reason'), value: cancellation.cancellationReason ?? '' }];
  return mailProgress(transaction, 'withdrawn', order, act, { paragraphs, facts });
}

/** It takes only the title, since an update's text and the names of its files may hold findings. */
export function mailUpdate(transaction: Database, order: LockedOrder, title: string, act: Act) {
  const label = wordsIn(order.client.language)('order.facts.update');
  return mailProgress(transaction, 'updated', order, act, { facts: [{ label, value: title }] });
}

/** Tells the client what a founder has done, in the client's language. */
export async function mailProgress(
  transaction: Database,
  event: Event,
  order: LockedOrder,
  { site, now }: Act,
  { paragraphs = [], facts = [], quote }: Partial<MailBody> = {},
): Promise<void> {
  const { owner } = order;
  const { email, language } = owner;
  const t = wordsIn(language);
  const heading = t(`order.${event}.heading`, { orderNumber: order.orderNumber });

  const project = mayQuote(owner) ? await projectOf(transaction, order) : '';
  const body = {
    language,
    heading,
    paragraphs: [t(`order.${event}.text`), ...paragraphs],
    facts: [...facts, ...factsIn(language, order, project)],
    quote,
    button: progressButton(language, order),
  };
  const mail = { to: email, subject: `${site.name}: ${heading}`, body };
  await mailAccount(transaction, mail, { account: owner, recordId: order.id, isByAgency: true, now });
}

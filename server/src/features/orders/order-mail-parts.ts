import {
  addressInLanguage,
  depositOf,
  formatDollars,
  type Language,
  type Order,
  orderPriceBasis,
} from '@brace/contract';
import type { SiteConfig } from '../../platform/settings/site-config.ts';
import { wordsIn } from './words.ts';

export function tierIn(language: Language, { tier, isCustom }: Pick<Order, 'tier' | 'isCustom'>): string {
  return wordsIn(language)(isCustom ? 'order.customTier' : `order.tiers.${tier}`);
}

export function titleIn(language: Language, order: Order): string {
  return order.namedAfterTier ? tierIn(language, order) : order.title;
}

export function serviceIn(language: Language, { category }: Pick<Order, 'category'>): string {
  return wordsIn(language)(`order.services.${category}`);
}

/** `project` is empty where the mail must not name it. */
export function workFactsIn(language: Language, order: Order, project: string) {
  const t = wordsIn(language);
  return [
    { label: t('order.facts.project'), value: project },
    { label: t('facts.service'), value: serviceIn(language, order) },
  ];
}

/** The same, with the tier and the price. */
export function factsIn(language: Language, order: Order, project: string) {
  const t = wordsIn(language);
  const work = workFactsIn(language, order, project);
  if (order.isEarlierWork) return work;

  const price = t(`order.price.${orderPriceBasis(order)}`, { amount: formatDollars(order.amount, language) });
  return [
    ...work,
    { label: t('order.facts.tier'), value: tierIn(language, order) },
    { label: t('order.facts.price'), value: price },
  ];
}

/** They refer to `paymentInstructions`, which the mail must quote. */
export function paymentParagraphs(language: Language, order: Order, site: SiteConfig): string[] {
  const t = wordsIn(language);
  const basis = orderPriceBasis(order);
  if (basis === 'monthly') return [t('order.monthlyFee'), ...(site.paymentInstructions ? [t('order.howToPay')] : [])];

  const deposit = t(basis === 'minimum' ? 'order.minimumDeposit' : 'order.deposit', {
    amount: formatDollars(depositOf(order.amount), language),
  });
  return [deposit, site.paymentInstructions ? t('order.howToPay') : t('order.invoiceFollows')];
}

export function cancelledWithParagraphs(language: Language, orderNumber: string | undefined): string[] {
  return orderNumber ? [wordsIn(language)('order.cancelledWith', { orderNumber })] : [];
}

export function progressButton(language: Language, { orderNumber }: Order) {
  const path = addressInLanguage(`/dashboard/progress?order=${orderNumber}`, language);
  return { label: wordsIn(language)('order.view'), path };
}

import type words from './locales/en.json';

export { orderAddress, progressAddress } from './addresses.ts';
export { AuthorisationFacts } from './authorisation-facts.tsx';
export { CancellationNotice, SupportOrdersNotice } from './cancellation.tsx';
export { OrderFacts } from './order-facts.tsx';
export { OrderList } from './order-list.tsx';
export { serviceIcons } from './service-icons.ts';
export { StatusBadge } from './status-badge.tsx';
export { choiceIn } from './tier-choice.ts';
export { useOrderWords } from './use-order-words.ts';
export { useOrders } from './use-orders.ts';

declare module '../package-words.ts' {
  interface SubpathWords extends Readonly<typeof words> {}
}

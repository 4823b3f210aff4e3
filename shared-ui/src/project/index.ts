import type words from './locales/en.json';

export { CoverFacts } from './cover-facts.tsx';
export { DeliveryBadge, DeliveryContent } from './delivery.tsx';
export { MessageForm } from './message-form.tsx';
export { useChecklist, useDeliveries } from './project-queries.ts';
export { Secrets } from './secrets/secrets.tsx';
export { Timeline } from './timeline/timeline.tsx';

declare module '../package-words.ts' {
  interface SubpathWords extends Readonly<typeof words> {}
}

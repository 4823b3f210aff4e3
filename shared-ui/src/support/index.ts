import type words from './locales/en.json';

export { Messages } from './messages.tsx';
export { RequestStatus } from './request-status.tsx';
export { ThreadFacts } from './thread-facts.tsx';
export { UrgencyFields } from './urgency-fields.tsx';
export { useEmergencyChoice, withEmergency } from './use-emergency-choice.ts';
export { useRequestFacts } from './use-request-facts.ts';

declare module '../package-words.ts' {
  interface SubpathWords extends Readonly<typeof words> {}
}

import type words from './locales/en.json';

export { CompanyFacts, CompanyFields, useCompanyForm } from './company-details.tsx';
export { isOnlyOwner } from './members.ts';
export { People } from './people.tsx';
export { ownPeopleCalls, staffPeopleCalls } from './people-calls.ts';
export { useCompanyRefusal } from './use-company-refusal.ts';

declare module '../package-words.ts' {
  interface SubpathWords extends Readonly<typeof words> {}
}

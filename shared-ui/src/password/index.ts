import type words from './locales/en.json';

export { generatorRules, PasswordChecklist } from './password-checklist.tsx';
export { PasswordField } from './password-field.tsx';

declare module '../package-words.ts' {
  interface SubpathWords extends Readonly<typeof words> {}
}

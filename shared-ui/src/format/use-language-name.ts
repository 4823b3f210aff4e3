import type { Language } from '@brace/contract';
import { useLanguage } from '@brace/shared-ui/runtime';

/** Gives the function that names a language in the reader's own, such as "Englisch". */
export function useLanguageName(): (language: Language) => string {
  const readersLanguage = useLanguage();
  return (language) => new Intl.DisplayNames(readersLanguage, { type: 'language' }).of(language) ?? language;
}

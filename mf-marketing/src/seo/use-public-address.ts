import { addressInLanguage, type Language } from '@brace/contract';
import { getSiteSettings, useLanguage } from '@brace/shared-ui/runtime';

/** Turns a path into the full address of its variant in the current language, or in the one that is named. */
export function usePublicAddress(): (path: string, language?: Language) => string {
  const current = useLanguage();
  return (path, language = current) => getSiteSettings().url + addressInLanguage(path, language);
}

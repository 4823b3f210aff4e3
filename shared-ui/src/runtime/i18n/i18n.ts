import { defaultLanguage, type Language, parseLanguage, type SiteSettings } from '@brace/contract';
import { createInstance } from 'i18next';
import { useSyncExternalStore } from 'react';
import { initReactI18next } from 'react-i18next';
import { isolateDirection } from '../../format/direction.ts';

export const i18n = createInstance();

export async function startI18n(language: Language, { name, email, phone }: SiteSettings): Promise<void> {
  await i18n.use(initReactI18next).init({
    lng: language,
    // Only the current language is downloaded, so there is nothing to fall back to.
    fallbackLng: false,
    resources: {},
    // In place of HTML escaping, which React does: twice would show `O&#39;Brien`.
    interpolation: {
      escape: isolateDirection,
      defaultVariables: { agency: name, agencyEmail: email, agencyPhone: phone },
    },
    react: { useSuspense: false },
    saveMissing: true,
    missingKeyHandler: (_languages, namespace, key) => console.error(`Missing translation: ${namespace}:${key}`),
  });
}

function onLanguageChange(listener: () => void): () => void {
  i18n.on('languageChanged', listener);
  return () => i18n.off('languageChanged', listener);
}

export function currentLanguage(): Language {
  return parseLanguage(i18n.language) ?? defaultLanguage;
}

/** Every link calls this, and `useTranslation` would copy the whole instance for each. */
export function useLanguage(): Language {
  return useSyncExternalStore(onLanguageChange, currentLanguage, currentLanguage);
}

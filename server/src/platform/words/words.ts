import { defaultLanguage, type Language } from '@brace/contract';
import { createInstance, type TFunction } from 'i18next';
import bg from './locales/bg.json' with { type: 'json' };
import de from './locales/de.json' with { type: 'json' };
import en from './locales/en.json' with { type: 'json' };
import es from './locales/es.json' with { type: 'json' };

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: typeof en };
  }
}

const i18n = createInstance();
i18n.init({
  resources: { en: { translation: en }, es: { translation: es }, de: { translation: de }, bg: { translation: bg } },
  fallbackLng: defaultLanguage,
  initAsync: false,
  // The same words go into subjects and plain text. Only the HTML layout escapes them.
  interpolation: { escapeValue: false },
});

export function wordsIn(language: Language): TFunction {
  return i18n.getFixedT(language);
}

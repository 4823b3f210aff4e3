import { defaultLanguage, type Language, languageCodes } from '@brace/contract';
import { createInstance } from 'i18next';
import bg from './locales/bg.json' with { type: 'json' };
import de from './locales/de.json' with { type: 'json' };
import en from './locales/en.json' with { type: 'json' };
import es from './locales/es.json' with { type: 'json' };

const common = { en, es, de, bg };

/** The paths to its texts, such as `office.open`. */
type KeyOf<Words> = {
  [Key in keyof Words & string]: Words[Key] extends string ? Key : `${Key}.${KeyOf<Words[Key]>}`;
}[keyof Words & string];

type Translate<Words> = (key: KeyOf<Words> | KeyOf<typeof en>, values?: Record<string, string | number>) => string;

/** Gives a feature's `wordsIn`, which knows its own words and the common ones. */
export function translator<Words extends object>(own: Record<Language, Words>) {
  const i18n = createInstance();
  i18n.init({
    resources: Object.fromEntries(languageCodes.map((code) => [code, { own: own[code], common: common[code] }])),
    defaultNS: 'own',
    fallbackNS: 'common',
    fallbackLng: defaultLanguage,
    initAsync: false,
    // The same words go into subjects and plain text. Only the HTML layout escapes them.
    interpolation: { escapeValue: false },
  });

  return (language: Language): Translate<Words> =>
    (key, values) =>
      i18n.t(String(key), { ...values, lng: language });
}

/** The words that no feature owns. */
export const wordsIn = translator(common);

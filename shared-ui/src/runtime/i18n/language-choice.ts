import { defaultLanguage, type Language, languageCookieSeconds, languageKey, parseLanguage } from '@brace/contract';
import { readCookie, writeCookie } from '../browser/cookies.ts';
import { storage } from '../browser/storage.ts';
import { getSiteSettings } from '../site-settings.ts';

/** `?lang=` wins, then the stored choice, then English. */
export function chosenLanguage(): Language {
  const requested = new URLSearchParams(location.search).get('lang');
  const stored = storage.persistent.get(languageKey) ?? readCookie(languageKey);
  const { languages } = getSiteSettings();
  return parseLanguage(requested, languages) ?? parseLanguage(stored, languages) ?? defaultLanguage;
}

/** The cookie lets the server send the next visit's first HTML in this language. */
export function rememberLanguage(language: Language): void {
  storage.persistent.set(languageKey, language);
  writeCookie(languageKey, language, languageCookieSeconds);
}

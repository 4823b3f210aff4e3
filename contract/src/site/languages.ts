export const languageCodes = ['en', 'es', 'de', 'bg'] as const;
export type Language = (typeof languageCodes)[number];

export const defaultLanguage: Language = 'en';

export const locales: Record<Language, { code: Language; name: string; countryCode: string }> = {
  en: { code: 'en', name: 'English', countryCode: 'US' },
  es: { code: 'es', name: 'Español', countryCode: 'ES' },
  de: { code: 'de', name: 'Deutsch', countryCode: 'DE' },
  bg: { code: 'bg', name: 'Български', countryCode: 'BG' },
};

/** Names both the `localStorage` entry and the cookie that mirrors it. */
export const languageKey = 'brace.language';
export const languageCookieSeconds = 365 * 24 * 60 * 60;

/** Reads `de`, `DE` and `de-AT` as German. */
export function parseLanguage(tag: unknown, among: readonly Language[] = languageCodes): Language | undefined {
  if (typeof tag !== 'string') return undefined;
  const [primary] = tag.trim().toLowerCase().split(/[-_]/);
  return among.find((code) => code === primary);
}

/** The address of a page's variant: English has no `?lang=`, the others name themselves. */
export function addressInLanguage(address: string, language: Language): string {
  const url = new URL(address, 'http://site');
  if (language === defaultLanguage) url.searchParams.delete('lang');
  else url.searchParams.set('lang', language);
  return url.pathname + url.search + url.hash;
}

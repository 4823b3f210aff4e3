import { addressInLanguage, type Language, languageCodes } from '../site/languages.ts';

export const feedPath = (index: string) => `${index}/feed.xml`;

export const titleCardsPath = '/brand/sharing';

/** The sharing image that the server draws from an article's title. */
export function titleCardAddress(articlePath: string, language: Language): string {
  return addressInLanguage(`${titleCardsPath}${articlePath}.png`, language);
}

/** Of an article's texts, the one that a reader gets: their own language's, else English, else the next one there is. */
export function textFor<Text>(texts: Partial<Record<string, Text>>, wanted: Language) {
  for (const language of [wanted, ...languageCodes]) {
    const text = texts[language];
    if (text) return { language, text };
  }
  return undefined;
}

import { defaultLanguage, type Language, wordGaps } from '@brace/contract';
import { i18n } from '@brace/shared-ui/runtime';
import { loadRemoteWords, loadShellWords, shellNamespace } from '../language/words.ts';

const namedGaps = 5;

/** Loads every package's words, and throws if a language lacks any: the browser has none to fall back to. */
export async function loadCompleteWords(remoteNames: string[], languages: Language[]): Promise<void> {
  for (const language of languages) {
    await Promise.all([loadShellWords(language), ...remoteNames.map((name) => loadRemoteWords(name, language))]);

    for (const name of [shellNamespace, ...remoteNames]) {
      const gaps = wordGaps(i18n.getResourceBundle(defaultLanguage, name), i18n.getResourceBundle(language, name));
      if (gaps.length > 0)
        throw new Error(`${language}.json of ${name} is incomplete: ${gaps.slice(0, namedGaps).join(', ')}`);
    }
  }
}

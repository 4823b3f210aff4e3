import { type Language, wordsChunk } from '@brace/contract';
import { i18n } from '@brace/shared-ui/runtime';
import { loadExposed } from '../remotes/load-exposed.ts';

export const shellNamespace = 'shell';
export const inlineWordsId = 'page-words';

const shellWords: Record<Language, () => Promise<{ default: object }>> = {
  en: () => import(/* webpackChunkName: "words-en" */ '../locales/en.json'),
  es: () => import(/* webpackChunkName: "words-es" */ '../locales/es.json'),
  de: () => import(/* webpackChunkName: "words-de" */ '../locales/de.json'),
  bg: () => import(/* webpackChunkName: "words-bg" */ '../locales/bg.json'),
};

/** By namespace. */
export type InlineWords = Record<string, { words: object; omitted: string[] }>;

/** The sections that the HTML came without, by language and namespace, until the whole file is loaded. */
const omissions = new Map<string, string[]>();

export async function loadShellWords(language: Language): Promise<void> {
  if (i18n.hasResourceBundle(language, shellNamespace)) return;
  i18n.addResourceBundle(language, shellNamespace, (await shellWords[language]()).default);
}

/** Each page carries the shell's words, so that the frame can always say what else has failed. */
export function addInlineWords(language: Language): void {
  const bundles: InlineWords = JSON.parse(document.getElementById(inlineWordsId)?.textContent ?? '{}');
  for (const [namespace, { words, omitted }] of Object.entries(bundles)) {
    i18n.addResourceBundle(language, namespace, words);
    omissions.set(`${language} ${namespace}`, omitted);
  }
}

/** Fetches nothing while the words at hand lack only sections that the caller does not use. */
export async function loadRemoteWords(remoteName: string, language: Language, unused: string[] = []): Promise<void> {
  const key = `${language} ${remoteName}`;
  const lacksSection = omissions.get(key)?.some((section) => !unused.includes(section));
  if (i18n.hasResourceBundle(language, remoteName) && !lacksSection) return;

  i18n.addResourceBundle(language, remoteName, await loadExposed(remoteName, wordsChunk(language)));
  omissions.delete(key);
}
